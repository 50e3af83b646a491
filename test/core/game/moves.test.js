import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { HangmanGame } from '../../../src/index.ts';
import { forAll, latinWord, refuses } from '../../support/checks.js';

const moves = fc.array(
  fc.oneof(
    { weight: 8, arbitrary: fc.tuple(fc.constant('guess'), fc.stringMatching(/^[a-zA-Z1é]$/)) },
    fc.tuple(fc.constantFrom('guess', 'solve'), fc.oneof(latinWord, fc.string({ unit: 'binary' }), fc.anything())),
    fc.tuple(fc.constant('revealLetter')),
  ),
  { maxLength: 30, size: 'max' },
);
const options = fc.record(
  {
    lives: fc.integer({ min: 1, max: 12 }),
    costs: fc.constantFrom('misses', 'guesses'),
    given: fc.constantFrom('first', 'last', 'both'),
    seed: fc.nat(),
  },
  { requiredKeys: ['seed'] },
);

test('a move never throws, and only one that counts changes the state', () => {
  forAll(latinWord, options, moves, (word, options, moves) => {
    const game = new HangmanGame(word, options);
    for (const [method, text] of moves) {
      const before = game.state;
      const { outcome, state } = game[method](text);
      const counts = outcome === 'hit' || outcome === 'miss';
      const costs = outcome === 'miss' || (outcome === 'hit' && options.costs === 'guesses' && method !== 'revealLetter');
      assert.equal(state !== before, counts);
      assert.equal(state.lives, before.lives - Number(costs));
      assert.equal(outcome === 'over', before.status !== 'playing');
      assert.equal(state.answer, state.status === 'playing' ? undefined : word);
      assert.deepEqual(JSON.parse(JSON.stringify(state)), state);
    }
  });
});

test('a save restores to the same state, and plays on the same way', () => {
  forAll(latinWord, options, moves, fc.boolean(), (word, options, moves, givesUp) => {
    let time = 0;
    const now = () => time;
    const game = new HangmanGame({ text: word, hint: 'h', category: 'c' }, { ...options, now });
    for (const [method, text] of moves) {
      time += 7.5;
      game[method](text);
    }
    if (givesUp) game.giveUp();
    const restored = HangmanGame.restore(JSON.parse(JSON.stringify(game.save())), { now });
    assert.deepEqual(restored.state, game.state);
    assert.deepEqual(restored.revealLetter(), game.revealLetter());
  });
});

test('two words of one shape have the same opening state', () => {
  assert.deepEqual(new HangmanGame('naïve cat').state, new HangmanGame('Jumbo Fox').state);
});

test('revealLetter is free, and leaves the last letter', () => {
  forAll(latinWord, fc.nat(), (word, seed) => {
    const game = new HangmanGame(word, { seed, costs: 'guesses' });
    while (game.revealLetter().outcome === 'hit');
    const hidden = [...word].filter((_, index) => game.state.slots[index].state === 'hidden');
    assert.equal(new Set(hidden).size, 1);
    assert.equal(game.state.lives, 7);
  });
});

test('solve ignores case, spacing, punctuation and shared accents', () => {
  for (const attempt of ['CREME BRULEE', 'crème-brûlée!', 'cre\u0300mebrulee']) {
    assert.equal(new HangmanGame('crème brûlée').solve(attempt).state.pattern, 'crème brûlée');
  }
});

test('a wrong answer costs once; one that cannot be right is free', () => {
  const game = new HangmanGame('owl');
  const outcomes = ['fox', 'F O X', 'eagle', '', 'сыч', 'owlж', 'o'.repeat(1e6)].map((text) => game.solve(text).outcome);
  assert.deepEqual(outcomes, ['miss', 'repeat', 'invalid', 'invalid', 'invalid', 'invalid', 'invalid']);
  assert.equal(game.state.lives, 6);
});

test('a letter with no key is shown, and may be spelled out in an answer', () => {
  assert.equal(new HangmanGame('sœur', { locale: 'fr' }).state.pattern, '_œ__');
  for (const attempt of ['sœur', 'SOEUR']) assert.equal(new HangmanGame('sœur', { locale: 'fr' }).solve(attempt).outcome, 'hit');
});

test('giving up marks what was missed', () => {
  const game = new HangmanGame('to go', { given: 'first' });
  game.guess('o');
  game.giveUp();
  assert.deepEqual(
    game.state.slots.map(({ state }) => state),
    ['given', 'found', 'plain', 'missed', 'found'],
  );
  assert.deepEqual([game.state.status, game.state.pattern], ['lost', 'to _o']);
});

test('times run from the start, never backwards, and pause in a save', () => {
  let time = 5000;
  const now = () => time;
  const game = new HangmanGame('owl', { now });
  time = 5300;
  game.guess('a');
  time = 100;
  game.guess('b');
  const saved = game.save();
  time = 90000;
  const restored = HangmanGame.restore(saved, { now });
  time += 50;
  assert.deepEqual(
    restored.guess('c').state.guesses.map(({ at }) => at),
    [300, 300, 350],
  );
});

test('wrong options and words are refused by code', () => {
  const wrong = [
    { lives: 0 },
    { lives: 100 },
    { lives: 1.5 },
    { lives: '3' },
    { costs: 'x' },
    { given: 'x' },
    { locale: '!' },
    { alphabet: '' },
    { alphabet: ['ch'] },
  ];
  for (const options of wrong) refuses(() => new HangmanGame('owl', options), 'invalid-option');
  for (const word of ['', '42', '猫', undefined, { text: 7 }, 'a'.repeat(201)])
    refuses(() => new HangmanGame(word), 'unplayable-word');
});

test('ß may be answered as SS, but not the other way round', () => {
  for (const locale of ['de', 'en']) assert.equal(new HangmanGame('Straße', { locale }).solve('STRASSE').outcome, 'hit');
  assert.notEqual(new HangmanGame('Masse', { locale: 'de' }).solve('Maße').outcome, 'hit');
});

test('ligatures and shaped letters from a PDF play as plain ones', () => {
  const plain = (word) => new HangmanGame(word).save().word.text;
  assert.deepEqual(['\ufed7\ufee0\ufee2', '\ufeb3\ufefc\ufee1', '\ufb01sh'].map(plain), ['قلم', 'سلام', 'fish']);
});
