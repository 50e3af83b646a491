import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { FORMATS } from '../../../src/core/words/reading.ts';
import { WordList } from '../../../src/index.ts';
import { texts } from '../../support/checks.js';

const page = readFileSync(new URL('../../../docs/word-lists.md', import.meta.url), 'utf8');

for (const format of FORMATS) {
  test(`the manual's example of ${format} is read as that`, () => {
    const list = WordList.parse(page.split(`## \`${format}\``)[1].split(/```(?:text)?\n/)[1]);
    assert.deepEqual([list.format, texts(list).includes('owl')], [format, true]);
  });
}
