import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { HangmanGame, Session, WordList } from '../../../src/index.ts';

const text = fc.constantFrom('owl', 'Owl', 'hen', 'ice cream', 'Iris', 'сова', 'été', '', '123', 'ca\ufffd', '猫', 'badger');
const entry = fc.oneof(text, fc.record({ text, category: fc.constantFrom('a', 'B'), hint: fc.constantFrom('x', '\ufffd') }));
const arrays = fc.array(entry, { maxLength: 12 });
const queries = fc.record({ minLength: fc.nat(5), category: fc.constant('b') }, { requiredKeys: [] });
const locales = fc.constantFrom(undefined, 'tr', 'ru');
const RUNS = { seed: 17, numRuns: 200 };

const orCode = (run) => run().catch((error) => error.code ?? assert.fail(error));

async function wordsOf(session, count) {
  const words = [];
  while (words.length < count) {
    const game = await session.next();
    words.push(game.save().word);
    game.giveUp();
  }
  return words;
}

test('a session deals an array as it deals a WordList of it', () => {
  const modes = fc.constantFrom({}, { rounds: 'all' }, { rounds: 3 }, { daily: true, now: () => 2e12 });
  const property = fc.asyncProperty(arrays, fc.nat(), queries, locales, modes, async (words, seed, query, locale, mode) => {
    const play = (source) => orCode(async () => wordsOf(new Session(source(), { ...mode, seed, query, locale }), 5));
    assert.deepEqual(await play(() => words), await play(() => new WordList(words, { locale })));
  });
  return fc.assert(property, RUNS);
});

test('a round from an array has any word that fits the query, and the same for a seed', async () => {
  const words = ['', 'owl', 'badg\ufffdr', 'zebra', { text: 'ice cream', category: 'Food' }, { text: 'pie', category: 'food' }];
  const draw = async (seed, query) => (await HangmanGame.from(words, { seed, query })).save().word.text;
  const drawn = async (query) =>
    [...new Set(await Promise.all(Array.from({ length: 40 }, (_, seed) => draw(seed, query))))].sort();
  assert.deepEqual(await drawn({}), ['ice cream', 'owl', 'pie', 'zebra']);
  assert.deepEqual(await drawn({ minLength: 4, maxLength: 7 }), ['zebra']);
  assert.deepEqual(await drawn({ category: 'FOOD' }), ['ice cream', 'pie']);
  for (const seed of ['a', 'b', 'c']) assert.equal(await draw(seed), await draw(seed));
});

test('a session on an array is restored with it, and plays each word once', async () => {
  const words = Object.freeze(['owl', 'hen', { text: 'fox', hint: 'sly' }]);
  const session = new Session(words, { rounds: 'all' });
  await wordsOf(session, 1);
  const restored = Session.restore(words, JSON.parse(JSON.stringify(session.save())));
  await wordsOf(restored, 2);
  assert.deepEqual(restored.state.results.map(({ text }) => text).sort(), ['fox', 'hen', 'owl']);
  assert.equal(restored.state.finished, true);
});

test("an array is checked against the caller's alphabet", async () => {
  assert.equal((await new Session(['123'], { alphabet: '123' }).next()).solve('123').state.status, 'won');
  assert.equal((await HangmanGame.from(['123'], { alphabet: '123' })).solve('123').state.status, 'won');
  assert.throws(() => new Session(['123']), { code: 'empty-list' });
  await assert.rejects(HangmanGame.from([]), { code: 'no-match' });
});

test('a single round says that difficulty needs a WordList', async () => {
  await assert.rejects(HangmanGame.from(['owl'], { query: { difficulty: 'easy' } }), {
    code: 'invalid-option',
    message: /WordList/,
  });
});
