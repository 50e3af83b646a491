import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { finishInSlices } from '../../../src/core/slices.ts';
import { WordList } from '../../../src/index.ts';
import { madeUpWords } from '../../support/checks.js';

test('counts and offered values agree with asking word by word', () => {
  const word = fc.record({
    text: fc.constantFrom('owl', 'OWL', 'hen', 'eagle', 'ox'),
    category: fc.constantFrom(undefined, 'A', 'a', 'B'),
  });
  const property = fc.property(fc.array(word, { minLength: 1 }), fc.constantFrom(undefined, 'A', 'b'), (words, category) => {
    const list = new WordList(words);
    const matching = words.filter((word) => !category || word.category?.toLowerCase() === category.toLowerCase());
    assert.equal(list.size, new Set(words.map(({ text }) => text.toLowerCase())).size);
    assert.equal(list.count({ category }), new Set(matching.map(({ text }) => text.toLowerCase())).size);
    assert.deepEqual(list.valuesOf('length', { category }), new Set(matching.map(({ text }) => text.length)));
  });
  fc.assert(property, { seed: 1 });
});

test('a survey in slices rises to its end, and a question asked meanwhile gets the whole answer', async (t) => {
  let time = 0;
  t.mock.method(Date, 'now', () => (time += 20));
  const list = WordList.parse(madeUpWords(30_000).join('\n'));
  const shares = [];
  assert.equal(list.isSurveyed, false);
  await finishInSlices(list.survey(), (share) => {
    if (shares.push(share) === 3) assert.equal(list.size, 30_000);
  });
  assert.deepEqual([shares.length, shares.toSorted(), list.isSurveyed], [3, shares, true]);
});
