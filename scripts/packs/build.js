// Writes packs/*.csv. docs/packs.md says where the words come from.
import { writeFileSync } from 'node:fs';
import { CORRECTED_LANGUAGES, correctedEntries } from './corrections.js';
import { formatPack } from './csv.js';
import { englishEntries } from './english.js';

const packs = [['en', englishEntries()], ...CORRECTED_LANGUAGES.map((language) => [language, correctedEntries(language)])];

for (const [language, entries] of packs) {
  writeFileSync(new URL(`../../packs/${language}.csv`, import.meta.url), formatPack(language, entries));
  console.log(`packs/${language}.csv: ${entries.length} words`);
}
