import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readFile } from '../../../src/core/words/readers/file.ts';
import { needsOpeners } from '../../../src/core/words/readers/peek.ts';
import { WordList } from '../../../src/index.ts';
import { xlsxParts, zip } from './documents-builders.js';

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

test('plain lines and CSV are read without the openers', () => {
  for (const file of ['owl\nfox', '[Birds]\nowl', Buffer.from('word,hint\nowl,hoots'), utf16('owl\n'.repeat(9000))]) {
    assert.equal(needsOpeners(file), false);
    assert.deepEqual([...new WordList(readFile(file, {}))], [...WordList.parse(file)]);
  }
});

test('other formats, and files that are refused by name, ask for them', () => {
  const texts = ['["owl"]', '```json\n{"owl":1}\n```', `${' '.repeat(1e5)}["owl"]`, '#separator:tab\nowl', '<kvtml>', '%PDF-1.7'];
  for (const file of [...texts, ...texts.map(utf16), zip(xlsxParts(''))]) assert.equal(needsOpeners(file), true);
  assert.equal(needsOpeners('owl\thoots', { format: 'anki' }), true);
  assert.throws(() => readFile('["owl"]', {}), /needs the openers/);
});
