import { readdirSync, readFileSync } from 'node:fs';
import { cldrNames } from './names.js';

const FOLDER = new URL('corrections/', import.meta.url);

/** The languages whose pack is made of CLDR's names: one for each file in corrections/. */
export const CORRECTED_LANGUAGES = readdirSync(FOLDER)
  .filter((file) => file.endsWith('.json'))
  .map((file) => file.replace('.json', ''))
  .sort();

/** CLDR's names in a language, after the drops and replacements of its file in corrections/. */
export function correctedEntries(language) {
  const file = `${language}.json`;
  const { categories, drop, replace } = JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8'));
  const names = cldrNames(language);

  const stray = [...drop, ...Object.keys(replace)].find((key) => !names.some(({ emoji }) => emoji === key));
  if (stray) throw new Error(`${file}: ${stray} is not in selection.js. Copy it from there, with any variation selector.`);

  return names
    .filter(({ emoji }) => !drop.includes(emoji))
    .map(({ emoji, name, topic }) => {
      const word = replace[emoji] ?? name;
      if (!word) throw new Error(`${file}: CLDR has no name for ${emoji}. Drop it or replace it.`);
      if (!categories[topic]) throw new Error(`${file}: the category "${topic}" needs a name.`);
      return { word: word.normalize('NFC'), hint: emoji, category: categories[topic] };
    });
}
