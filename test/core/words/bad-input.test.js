import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { FORMATS } from '../../../src/core/words/reading.ts';
import { WordList } from '../../../src/index.ts';
import { refuses, texts } from '../../support/checks.js';

const PIECES = [
  ...'owl|Fox|word|hint|es|Week 1|\n|\n|\n|\r|,|;|\t|"|#|- |: |1|[|]|{|}|<kvtml>|</kvtml>|<|sep=|(|)| |/|~|\\|\u0301|\ud800'.split(
    '|',
  ),
  ...[
    '|',
    '#separator:',
    '#html:true\n',
    '#deck column:',
    '&#x110000;',
    '{{c1::',
    '}}',
    'Q: ',
    'A: ',
    'constructor',
    '__proto__',
  ],
];
const anyText = fc.array(fc.constantFrom(...PIECES), { size: 'medium' }).map((pieces) => pieces.join(''));
const anyOptions = fc.record(
  { format: fc.constantFrom(...FORMATS), columns: fc.constantFrom({ word: 2, hint: 1 }, { word: 'es' }) },
  { requiredKeys: [] },
);

test('any text gives a list or a coded error', () => {
  const check = (file, options) => {
    try {
      const list = WordList.parse(file, options);
      assert.ok(list.size > 0 && list.next().text && list.warnings.every(({ message }) => message));
    } catch (error) {
      assert.equal(error.name, 'HangmanError', error.stack);
    }
  };
  const property = fc.property(fc.oneof(anyText, anyText, fc.json()), anyOptions, (file, options) => {
    check(file, {});
    check(file, options);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('an open quote before a million doubled ones spoils no other row', () => {
  assert.deepEqual(texts(WordList.parse(`word,hint\nowl,"${'""'.repeat(1e6)}\nfox,sly`)), ['owl', 'fox']);
});

test('a file of nothing but Anki directives is empty', () => {
  refuses(() => WordList.parse('#html:true\n'.repeat(3e5)), 'empty-list');
});

test('a pile of combining marks is too long as a word, and cut down in a hint', () => {
  const marks = '\u0301\u0316'.repeat(1e5);
  const list = WordList.parse(`word,hint\na${marks},x\nowl,b${marks}`);
  assert.deepEqual([[...list], list.warnings[0].code], [[{ text: 'owl', hint: 'b' }], 'too-long']);
});
