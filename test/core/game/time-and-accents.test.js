import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { ACCENTED } from '../../../src/core/game/alphabets.ts';
import { HangmanGame, Session, WordList } from '../../../src/index.ts';
import { refuses } from '../../support/checks.js';

const restored = (game, now) => HangmanGame.restore(JSON.parse(JSON.stringify(game.save())), { now });

test('a move counts before the time limit and is over after it, and a save agrees', () => {
  const moves = fc.array(fc.tuple(fc.nat(4000), fc.constantFrom(...'abcdefg')), { maxLength: 12 });
  const property = fc.property(moves, fc.integer({ min: 1, max: 20 }), (steps, timeLimit) => {
    let time = 0;
    const game = new HangmanGame('zoo', { timeLimit, lives: 99, now: () => time });
    for (const [wait, letter] of steps) {
      time += wait;
      const isLate = time >= timeLimit * 1000;
      const { outcome, state } = game.guess(letter);
      assert.deepEqual([outcome === 'over', state.lostBy], [isLate, isLate ? 'time' : undefined]);
      assert.deepEqual(restored(game, () => 7).state, state);
    }
  });
  fc.assert(property, { seed: 1 });
});

test('the state says how a round was lost', () => {
  const [byLives, byChoice, won] = [1, 2, 3].map(() => new HangmanGame('a', { lives: 1, costs: 'guesses' }));
  byLives.guess('z');
  byChoice.giveUp();
  won.guess('a');
  assert.deepEqual(
    [byLives, byChoice, won].map((game) => restored(game).state.lostBy),
    ['lives', 'giving-up', undefined],
  );
});

test('time alone changes nothing until it is checked, and time away does not count', () => {
  let time = 0;
  const game = new HangmanGame('owl', { timeLimit: 30, now: () => time });
  time = 10_000;
  const later = restored(game, () => 0);
  time = 99_000;
  assert.deepEqual([game.state.status, later.checkTime()], ['playing', 20]);
  assert.deepEqual([game.checkTime(), game.state.lostBy, game.state.answer], [0, 'time', 'owl']);
});

test('a session counts a round that ran out of time, even an untouched one', async () => {
  let time = 0;
  const session = new Session(new WordList(['owl']), { timeLimit: 5, now: () => time });
  await session.next();
  time = 60_000;
  await session.next();
  assert.deepEqual(session.state.results, [{ text: 'owl', won: false, misses: 0, seconds: 5, tries: [] }]);
});

test('a save with a time limit, strict accents and a picture opens whole', () => {
  const game = HangmanGame.restore(JSON.parse(readFileSync('test/fixtures/saved-game-timed-v1.json', 'utf8')), { now: () => 0 });
  assert.deepEqual([game.state.pattern, game.state.image, game.checkTime()], ['___o_o___', '🍑', 28]);
});

test('a wrong time limit or accents option is refused', () => {
  for (const options of [{ timeLimit: 0 }, { timeLimit: '30' }, { timeLimit: NaN }, { accents: 'yes' }])
    refuses(() => new HangmanGame('owl', options), 'invalid-option');
});

test('with strict accents, a word needs its accents', () => {
  const peach = (accents) => new HangmanGame('melocotón', { locale: 'es', accents });
  assert.deepEqual([peach().solve('melocoton').outcome, peach('strict').solve('melocoton').outcome], ['hit', 'miss']);
  assert.equal(peach('strict').guess('Ó').state.pattern, '_______ó_');
  assert.equal(new HangmanGame('cœur', { locale: 'fr', accents: 'strict' }).guess('œ').state.pattern, '_œ__');
});

test('each accented letter has a key of its own, whatever the word', () => {
  for (const [languages, letters] of Object.entries(ACCENTED)) {
    for (const locale of languages.split(' ')) {
      const keys = [...letters].map((letter) =>
        new HangmanGame(letter, { locale, accents: 'strict' }).state.keys.map((key) => key.letter),
      );
      assert.equal(new Set(keys.map(String)).size, 1, locale);
      assert.ok(new Set(keys[0]).size === keys[0].length && [...letters].every((letter) => keys[0].includes(letter)), locale);
    }
  }
});
