import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ref } from 'vue';
import { HangmanGame, WordList } from '../../../src/index.ts';
import { refuses } from '../../support/checks.js';

const savedV1 = JSON.parse(readFileSync(new URL('../../fixtures/saved-game-v1.json', import.meta.url)));

test('subscribe is bound, calls at once and after each change, and stops', () => {
  const game = new HangmanGame('owl');
  const { subscribe } = game;
  const patterns = [];
  const stop = subscribe(({ pattern }) => patterns.push(pattern));
  for (const letter of 'oo1') game.guess(letter);
  stop();
  game.guess('w');
  assert.deepEqual(patterns, ['___', 'o__']);
});

test('the state is frozen all the way down', () => {
  const { state } = new HangmanGame('owl').guess('o');
  for (const part of [state, state.slots, state.slots[0], state.keys[0], state.guesses[0]]) assert.ok(Object.isFrozen(part));
});

test("a game and a list work inside Vue's ref", () => {
  const game = ref(new HangmanGame(ref(new WordList(['owl'])).value.next()));
  assert.equal(game.value.guess('w').state.pattern, '_w_');
});

test('from passes the query on, and takes the locale from the source', async () => {
  const source = { locale: 'es', next: async ({ minLength }) => 'ñ'.repeat(minLength) };
  const game = await HangmanGame.from(source, { query: { minLength: 3 } });
  assert.deepEqual([game.guess('n').outcome, game.guess('ñ').state.answer], ['miss', 'ñññ']);
});

test('from rejects once its signal is aborted', async () => {
  const abort = new AbortController();
  const source = { next: async () => (abort.abort(), 'owl') };
  await assert.rejects(HangmanGame.from(source, { signal: abort.signal }), { name: 'AbortError' });
});

test('a version 1 save opens', () => {
  const { state } = HangmanGame.restore(savedV1);
  assert.deepEqual([state.pattern, state.lives, state.hint, state.guesses.length], ['p_ña', 3, 'Tropical', 4]);
});

test('a damaged or newer save is invalid-save', () => {
  const [move] = savedV1.guesses;
  const changes = [
    { version: 3 },
    { word: null },
    { guesses: 3 },
    { guesses: [move, move] },
    { guesses: [{ ...move, at: 'x' }] },
    { elapsed: null },
  ];
  for (const saved of [null, 'x', {}, ...changes.map((change) => ({ ...savedV1, ...change }))])
    refuses(() => HangmanGame.restore(saved), 'invalid-save');
});
