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

// The arcade carries the English pack inside, since no script fetches an address that the page did not give.
const english = JSON.stringify(formatPack('en', englishEntries()));
writeFileSync(
  new URL('../../src/elements/arcade/shared/english-pack.ts', import.meta.url),
  `// Written by \`npm run packs\`: a copy of packs/en.csv.\nexport const ENGLISH_PACK = ${english} as string;\n`,
);
