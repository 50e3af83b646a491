// Writes the demo's dictionary and its licence.
import { writeFileSync } from 'node:fs';
import { dictionaryCsv, dictionaryLicence } from './dictionary.js';

const files = { 'dictionary.csv': dictionaryCsv(), 'dictionary-licence.txt': dictionaryLicence() };

for (const [name, text] of Object.entries(files)) {
  writeFileSync(new URL(`../../demo/static/${name}`, import.meta.url), text);
  console.log(`Wrote demo/static/${name}`);
}
