import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { createRandom } from '../../../src/core/random.ts';
import { MindReader } from '../../../src/core/solver/mind-reader.ts';
import { opponentMove } from '../../../src/core/solver/opponent.ts';
import { review } from '../../../src/core/solver/review.ts';
import { Duel, HangmanGame, Solver, WordList } from '../../../src/index.ts';
import { forAll, latinWord, texts } from '../../support/checks.js';

const load = (path) => WordList.parse(readFileSync(new URL(`../../../${path}`, import.meta.url)));
const dictionary = texts(load('demo/static/dictionary.csv'));
const heldOut = dictionary.filter((_, index) => index % 100 === 0);
const english = new Solver(dictionary.filter((_, index) => index % 100));

function play(solver, word, options) {
  const game = new HangmanGame(word, { lives: 6, ...options });
  while (game.state.status === 'playing')
    assert.match(game.guess(solver.suggest(JSON.parse(JSON.stringify(game.state)))).outcome, /hit|miss/);
  return game.state;
}

const winRate = (solver, words, options) =>
  words.filter((word) => play(solver, word, options).status === 'won').length / words.length;

test('it always suggests an unused key, whatever the list and the word', () => {
  const text = fc.string({ unit: fc.constantFrom(...'abcéñж -1', '👩‍👧', 'e\u0301'), maxLength: 12 });
  forAll(fc.array(text, { maxLength: 8 }), text, fc.constantFrom('en', 'es', 'ru'), (list, tail, locale) => {
    const solver = new Solver(list);
    const end = play(solver, `a${tail}`, { locale, lives: 99 });
    assert.deepEqual([end.status, solver.suggest(end)], ['won', '']);
  });
});

test('it never loses a word of a list that is no longer than its lives', () => {
  forAll(fc.array(latinWord, { minLength: 1, maxLength: 6 }), (list) => assert.equal(winRate(new Solver(list), list), 1));
});

test('what it was asked before does not change its answer', () => {
  const list = dictionary.filter((word) => word.length === 4);
  const used = new Solver(list);
  fc.assert(
    fc.property(fc.constantFrom(...list), fc.stringMatching(/^[a-z]{0,4}$/), (word, letters) => {
      const game = new HangmanGame(word);
      for (const letter of letters) game.guess(letter);
      assert.equal(used.suggest(game.state), new Solver(list).suggest(game.state));
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('it looks ahead, where the commonest letter would lose more', () => {
  // A is commonest, but leaves four words that differ in one letter. S tells its three apart at once.
  const list = ['ab', 'ac', 'ad', 'af', 'sg', 'gs', 'ss'];
  assert.equal(new Solver(list).suggest(new HangmanGame('sg', { lives: 1 }).state), 's');
});

test('it wins most words that it has never seen, and phrases', () => {
  assert.ok(winRate(english, heldOut) > 0.65);
  assert.equal(winRate(english, ['chocolate birthday present', 'the quick brown elephant']), 1);
});

test('it plays other alphabets, and letters that share a key', () => {
  for (const language of ['fr', 'ru', 'el', 'he', 'ar', 'tr']) {
    const list = load(`packs/${language}.csv`);
    assert.ok(winRate(new Solver(list), texts(list), { locale: language }) > 0.97, language);
  }
});

test('learning in slices gives the same solver, and can be aborted', async () => {
  const { state } = new HangmanGame('zebra').guess('e');
  assert.equal((await Solver.learn(dictionary)).suggest(state), new Solver(dictionary).suggest(state));
  const endless = { [Symbol.iterator]: () => ({ next: () => ({ value: 'owl' }) }) };
  await assert.rejects(Solver.learn(endless, AbortSignal.abort()), { name: 'AbortError' });
});

test('learning tells a share that only grows, through both of its halves', async (t) => {
  let time = 0;
  t.mock.method(Date, 'now', () => (time += 20));
  const shares = [];
  await Solver.learn(new WordList(dictionary.slice(0, 200)), undefined, (share) => shares.push(share));
  assert.deepEqual(
    shares,
    shares.toSorted((one, other) => one - other),
  );
  assert.ok(shares[0] < 0.55 && shares.at(-1) > 0.95 && shares.at(-1) <= 1, `from ${shares[0]} to ${shares.at(-1)}`);
});

test('each strength of opponent beats the one below it', () => {
  const random = createRandom(1);
  const words = dictionary.filter((_, index) => index % 200 === 1);
  for (const strengths of [
    ['medium', 'easy'],
    ['hard', 'medium'],
  ]) {
    const wins = words.filter((word, index) => {
      const duel = new Duel(word, { players: strengths, first: index % 2 });
      while (duel.state.winner === undefined) {
        const { kind, text } = opponentMove(english, duel.state.round, strengths[duel.state.turn], random);
        assert.match(duel[kind](text).outcome, /hit|miss/);
      }
      return duel.state.winner === 0;
    });
    assert.ok(wins.length > words.length * 0.55, `${strengths}: ${wins.length} of ${words.length}`);
  }
});

test('a review shows what the solver would have tried at each point', () => {
  const game = new HangmanGame('zebra', { given: 'first' });
  const expected = [...'qeu', 'zebra'].map((text) => {
    const suggestion = english.suggest(game.state);
    game[text.length > 1 ? 'solve' : 'guess'](text);
    return [text, suggestion, 'zebra'.includes(suggestion) ? 'hit' : 'miss'];
  });
  assert.deepEqual(
    review(english, game.state).map(({ guess, suggestion }) => [guess.text, suggestion.text, suggestion.outcome]),
    expected,
  );
});

test('the mind reader finds an honest word with no doubt', () => {
  const reader = new MindReader(english, 8);
  while (reader.state.letter) {
    assert.equal(reader.state.doubts, false);
    reader.answer([...'elephant'].flatMap((letter, place) => (letter === reader.state.letter ? place : [])));
  }
  assert.deepEqual([reader.state.round.pattern, reader.check('Elephant')], ['elephant', {}]);
});

test('the mind reader comes back from a save, with its answers as given even under another dictionary', () => {
  const marks = fc.array(fc.uniqueArray(fc.nat(5), { maxLength: 2 }), { maxLength: 12 });
  const property = fc.property(marks, (answers) => {
    const reader = new MindReader(english, 6);
    for (const places of answers) reader.answer(places);
    const saved = JSON.parse(JSON.stringify(reader.save()));
    assert.deepEqual(MindReader.restore(english, saved).state, reader.state);
    assert.deepEqual(MindReader.restore(new Solver([]), saved).state.round, reader.state.round);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test('the mind reader opens version 1 of its save, and refuses a damaged or foreign one', () => {
  const saved = JSON.parse(readFileSync(new URL('../../fixtures/saved-reading-v1.json', import.meta.url), 'utf8'));
  assert.equal(MindReader.restore(english, saved).state.round.pattern, '_e___');
  const twice = [...saved.answers, ...saved.answers];
  for (const change of [{ version: 2 }, { locale: 'de' }, { length: 1 }, { answers: twice }]) {
    assert.throws(() => MindReader.restore(english, { ...saved, ...change }), { code: 'invalid-option' });
  }
});

test('the mind reader notices contradictions, and can take an answer back', () => {
  const reader = new MindReader(new Solver(['owl', 'ore']), 3);
  assert.equal(reader.state.letter, 'o');
  reader.answer([1]);
  const { state } = reader;
  reader.answer([1]);
  assert.equal(reader.state, state, 'that place is taken');
  assert.deepEqual(
    [state.doubts, reader.check('owl'), reader.check('fowl')],
    [true, { fault: 'letter', letter: 'o' }, { fault: 'length' }],
  );
  reader.undo();
  assert.deepEqual([reader.state.letter, reader.state.doubts], ['o', false]);
});
