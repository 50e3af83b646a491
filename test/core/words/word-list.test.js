import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { WordList } from '../../../src/index.ts';
import { draw, forAll, latinWord, madeUpWords, refuses, texts } from '../../support/checks.js';

const someWords = fc.uniqueArray(latinWord, { minLength: 2, maxLength: 20 });
const large = madeUpWords(24000);

test('each pass deals every word once, and none twice in a row', () => {
  forAll(someWords, fc.nat(), (words, seed) => {
    const drawn = draw(new WordList([...words, ...words.map((word) => word.toUpperCase())], { seed }), words.length * 3);
    for (const pass of [0, 1, 2])
      assert.deepEqual(drawn.slice(pass * words.length, (pass + 1) * words.length).sort(), words.toSorted());
    assert.ok(drawn.every((word, index) => word !== drawn[index - 1]));
  });
});

test('a word played under one query is not repeated under another', () => {
  forAll(someWords, fc.nat(), (words, seed) => {
    const list = new WordList(words, { seed });
    const first = list.next({ minLength: words[0].length, maxLength: words[0].length }).text;
    assert.ok(!draw(list, words.length - 1).includes(first));
  });
});

test('a large file deals every word once too, and finds its one long word', () => {
  const text = [...large, 'extraordinary', 'AAAAA'].join('\r\n');
  assert.equal(
    new Set(draw(WordList.parse(text, { seed: 1 }), large.length + 1).map((word) => word.toLowerCase())).size,
    large.length + 1,
  );
  assert.equal(WordList.parse(text).next({ minLength: 9 }).text, 'extraordinary');
  refuses(() => WordList.parse(text).next({ minLength: 20 }), 'no-match');
});

test('the order for a seed is fixed across releases', () => {
  assert.deepEqual(draw(new WordList(['ant', 'bee', 'cow', 'dog'], { seed: 'x' }), 8), [
    'dog',
    'cow',
    'ant',
    'bee',
    'cow',
    'ant',
    'bee',
    'dog',
  ]);
  assert.deepEqual(draw(WordList.parse(large.join('\n'), { seed: 7 }), 3), ['ltjaa', 'bqbaa', 'ceqaa']);
});

test('the order does not depend on how the file was saved, or on what was asked before', () => {
  forAll(someWords, fc.nat(), (tails, seed) => {
    const words = tails.map((tail) => `x${tail}`);
    const list = WordList.parse(`\ufeff${words.join(' \r\n\r\n')}`, { seed: String(seed) });
    assert.equal(list.size, words.length);
    assert.deepEqual(draw(list, 30), draw(new WordList(words, { seed }), 30));
  });
});

test('length counts letters, and a category matches in any case', () => {
  const list = new WordList([
    { text: 'yo-yo 2', category: 'Toys' },
    { text: 'orange', category: 'Fruit' },
    { text: 'Orange', category: 'Colours' },
  ]);
  assert.equal(list.next({ maxLength: 4 }).text, 'yo-yo 2');
  assert.deepEqual(list.next({ category: ' colours' }), { text: 'Orange', category: 'Colours' });
  assert.deepEqual([list.size, list.categories], [2, ['Toys', 'Fruit', 'Colours']]);
});

test('the three difficulties split a list into thirds', () => {
  const words = madeUpWords(90);
  const thirds = ['easy', 'medium', 'hard'].map((difficulty) => new Set(draw(new WordList(words), 90, { difficulty })));
  assert.deepEqual(
    thirds.map(({ size }) => size),
    [30, 30, 30],
  );
  assert.equal(new Set(thirds.flatMap((third) => [...third])).size, 90);
});

test('short words of rare letters are hard, and long ones of common letters easy', () => {
  const list = new WordList(['jazz', 'fox', 'garden', 'planet', 'restaurant', 'entertainer']);
  assert.deepEqual(
    ['easy', 'hard'].map((difficulty) => draw(list, 2, { difficulty }).sort()),
    [
      ['entertainer', 'restaurant'],
      ['fox', 'jazz'],
    ],
  );
});

test('warnings name the line of each skipped entry', () => {
  const list = WordList.parse(Buffer.from(`owl\r\n\r\n42\rnaïve\n${'x'.repeat(201)}\nOWL\nfox`, 'latin1'));
  assert.deepEqual(texts(list), ['owl', 'fox']);
  assert.deepEqual(
    list.warnings.map(({ line, code }) => `${line} ${code}`),
    ['3 unplayable', '4 encoding', '5 too-long', '6 duplicate'],
  );
  assert.match(list.warnings[1].message, /UTF-8/);
});

test('a byte order mark beats the encoding option', () => {
  assert.deepEqual(texts(WordList.parse(Buffer.from('\ufeffœuf', 'utf16le'), { encoding: 'windows-1252' })), ['œuf']);
  assert.deepEqual(texts(WordList.parse(new Uint8Array([0x9c, 0x75, 0x66]).buffer, { encoding: 'windows-1252' })), ['œuf']);
});

test('bad input is refused by code', () => {
  refuses(() => WordList.parse('1\n2\n'), 'empty-list');
  refuses(() => WordList.parse(new Uint8Array([0xea, 0xee, 0xf2])), 'empty-list', /UTF-8/);
  refuses(() => WordList.parse('owl\nfox', { maxBytes: 4 }), 'too-large');
  refuses(() => WordList.parse('owl', { encoding: 'klingon' }), 'invalid-option');
  refuses(() => WordList.parse(null), 'invalid-option');
  refuses(() => new WordList('owl'), 'invalid-option', /parse/);
  for (const query of [{ minLength: 5, maxLength: 3 }, { minLength: -1 }, { difficulty: 'x' }])
    refuses(() => new WordList(['owl']).next(query), 'invalid-option');
});
