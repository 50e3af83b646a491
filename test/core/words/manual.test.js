import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { FORMATS } from '../../../src/core/words/reading.ts';
import { WordList } from '../../../src/index.ts';
import { texts } from '../../support/checks.js';

const page = readFileSync(new URL('../../../docs/word-lists.md', import.meta.url), 'utf8');

const ONLY_BY_NAME = ['alternating', 'blocks'];

for (const format of FORMATS) {
  test(`the manual's example of ${format} is read as that`, () => {
    const row = page.split('\n').find((line) => line.startsWith(`| \`${format}\` |`));
    const example = row.split(' | ')[1].replaceAll('<br>', '\n').replaceAll('`', '');
    const list = WordList.parse(example, ONLY_BY_NAME.includes(format) ? { format } : {});
    assert.deepEqual([list.format, texts(list).includes('owl')], [format, true]);
  });
}
