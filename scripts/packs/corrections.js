import { readFileSync } from 'node:fs';
import { cldrNames } from './names.js';

const FOLDER = new URL('../../src/locales/', import.meta.url);

/** CLDR's names in a language, after the drops and replacements of its pack.json. */
export function correctedEntries(language) {
  const file = `${language}/pack.json`;
  const { categories, drop, replace } = JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8'));
  const names = cldrNames(language);

  const stray = [...drop, ...Object.keys(replace)].find((key) => !names.some(({ emoji }) => emoji === key));
  if (stray) throw new Error(`${file}: ${stray} is not in selection.js. Copy it from there, with any variation selector.`);

  return names
    .filter(({ emoji }) => !drop.includes(emoji))
    .map(({ emoji, hint = emoji, name, topic }) => {
      const word = replace[emoji] ?? name;
      if (!word) throw new Error(`${file}: CLDR has no name for ${emoji}. Drop it or replace it.`);
      if (!categories[topic]) throw new Error(`${file}: the category "${topic}" needs a name.`);
      return { word: word.normalize('NFC'), hint, category: categories[topic] };
    });
}
