// npm run bench [-- LIST]. Without a path, it makes up a list.
import { readFileSync } from 'node:fs';
import { WordList } from '../dist/index.js';
import { benchBrowser } from './browser.js';
import { benchDifficulty } from './difficulty.js';
import { benchFreezes } from './freezes.js';
import { listBytes } from './inputs.js';
import { benchLists } from './lists.js';
import { benchWorkbook } from './workbook.js';

const wordsOf = (path) =>
  [...WordList.parse(readFileSync(new URL(`../demo/static/${path}`, import.meta.url)))].map(({ text }) => text);

await benchLists(listBytes(process.argv[2]));
await benchWorkbook();
const dictionary = wordsOf('dictionary.csv');
benchDifficulty("the demo's nouns", wordsOf('words.txt'), dictionary);
benchDifficulty("the demo's dictionary", dictionary, dictionary);
await benchBrowser();
await benchFreezes(listBytes(process.argv[2]));
