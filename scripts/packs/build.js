// Writes packs/*.csv. docs/architecture.md says where the words come from.
import { writeFileSync } from 'node:fs';
import { formatPack } from './csv.js';
import { packEntries } from './entries.js';
import { formatTopics, formatVocabulary, LANGUAGES } from './vocabulary.js';

const write = (path, text) => writeFileSync(new URL(`../../${path}`, import.meta.url), text);

for (const language of LANGUAGES) {
  const entries = packEntries(language);
  write(`packs/${language}.csv`, formatPack(language, entries));
  console.log(`packs/${language}.csv: ${entries.length} words`);
}
write('packs/vocabulary.csv', formatVocabulary());
write('packs/topics.csv', formatTopics());

// The arcade carries the English pack inside, since no script fetches an address that the page did not give.
const english = JSON.stringify(formatPack('en', packEntries('en')));
write(
  'src/elements/arcade/shared/english-pack.ts',
  `// Written by \`npm run packs\`: a copy of packs/en.csv.\nexport const ENGLISH_PACK = ${english} as string;\n`,
);
