import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { TeamGame } from '../../../src/core/modes/team-game.ts';
import { fairTotal, FINISH_BONUS, placesOf } from '../../../src/core/modes/teams.ts';
import { WordList } from '../../../src/index.ts';

const NAMES = ['Red', 'Blue', 'Green', 'Orange', 'Purple', 'Pink'];
const WORDS = 'abba,bad,cab,dead,ace,bee cab,café,faded,egg,age,cage,badge,fee,deaf'.split(',');
const RUNS = { seed: 12, numRuns: 60 };

const optionsOf = (words, now = () => 0) => ({ source: new WordList(words), locale: 'en', seed: 1, now });
const copy = (match) => JSON.parse(JSON.stringify(match.session.save()));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const answerOf = (match) => match.session.game.save().word.text;
const guess = (match, letters) => [...letters].forEach((letter) => match.session.guess(letter));
const shown = ({ session: { state }, tally, isAtPodium, wordNumber }) => ({ state, tally, isAtPodium, wordNumber });

/** As the board's button, which shows only once the word is over. */
async function goOn(match) {
  if (match.session.state.finished) match.finish();
  else if (match.session.state.round.status !== 'playing') await match.session.next();
}

async function begin(words, terms, now) {
  const match = TeamGame.create(optionsOf(words, now), { teams: NAMES.slice(0, 3), words: words.length, ...terms });
  await match.session.next();
  return match;
}

const teamCount = fc.integer({ min: 2, max: 6 });
const steps = fc.array(
  fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom(...'abcdefgxyz').map((letter) => (match) => match.session.guess(letter)) },
    { weight: 3, arbitrary: fc.constant(goOn) },
    fc.constantFrom(
      (match) => match.session.solve(answerOf(match)),
      (match) => match.session.revealLetter(),
      (match) => match.skip(),
    ),
  ),
  { maxLength: 60, size: 'max' },
);

test('a guess scores its letters and passes the turn, and the last one earns the bonus', async () => {
  const match = await begin(['banana']);
  guess(match, 'axa');
  assert.deepEqual([match.tally.totals, match.tally.turn], [[3, 0, 0], 2]);
  guess(match, 'nb');
  assert.deepEqual(match.tally.totals, [3 + 1 + FINISH_BONUS, 0, 2]);
});

test('the whole word scores what was hidden, and a given letter is nobody’s', async () => {
  const match = await begin(['zebra']);
  match.session.revealLetter();
  match.session.solve('horse');
  match.session.solve('zebra');
  assert.deepEqual(match.tally.totals, [0, 4 + FINISH_BONUS, 0]);
});

test('the points of a word add up to its found letters and the bonus, and no team waits more than a lap', async () => {
  const property = fc.asyncProperty(teamCount, steps, async (count, steps) => {
    const match = await begin(WORDS, { teams: NAMES.slice(0, count), lives: 3 });
    const earned = new Map();
    for (const step of steps) {
      await step(match);
      const { slots, status } = match.session.state.round;
      const { turns, totals } = match.tally;
      const found = slots.filter(({ state }) => state === 'found').length;
      earned.set(match.session.state.number, found + (status === 'won' ? FINISH_BONUS : 0));
      assert.equal(sum(totals), sum([...earned.values()]));
      turns.forEach(({ team }, index) => assert.equal(team, (turns[0].team + index) % count));
    }
  });
  await fc.assert(property, RUNS);
});

test('each team starts as many words, even if some are skipped unseen', async () => {
  const skips = fc.uniqueArray(fc.integer({ min: 1, max: 12 }), { maxLength: 2 });
  const property = fc.asyncProperty(teamCount, fc.integer({ min: 6, max: 12 }), skips, async (count, limit, skips) => {
    const words = fairTotal(count, limit);
    const match = await begin(WORDS, { teams: NAMES.slice(0, count), words });
    const starts = Array(count).fill(0);
    while (!match.isAtPodium) {
      if (skips.includes(match.session.state.number)) match.skip();
      else {
        assert.equal(match.wordNumber, sum(starts) + 1);
        starts[match.tally.turn]++;
        guess(match, answerOf(match));
      }
      await goOn(match);
    }
    assert.deepEqual(starts, Array(count).fill(words / count));
    assert.equal(new Set(match.session.state.results.map(({ text }) => text)).size, match.session.state.results.length);
  });
  await fc.assert(property, RUNS);
});

test('undo retraces every step, across words and reloads', async () => {
  const property = fc.asyncProperty(teamCount, steps, async (count, steps) => {
    let match = await begin(WORDS, { teams: NAMES.slice(0, count), words: 4, lives: 3 });
    const trail = [];
    for (const step of steps) {
      const before = shown(match);
      await step(match);
      if (match.session.state !== before.state) trail.push(before);
    }
    for (const before of trail.reverse()) {
      match = TeamGame.open(optionsOf(WORDS), copy(match));
      assert.equal(match.canUndo, true);
      match.undo();
      assert.deepEqual(shown(match), before);
    }
    assert.equal(match.canUndo, false);
  });
  await fc.assert(property, { ...RUNS, numRuns: 30 });
});

test('a skip keeps the points, and repeats no word of a list with none to spare', async () => {
  const match = await begin(['aab', 'aac']);
  guess(match, 'a');
  match.skip();
  await match.session.next();
  match.skip();
  assert.deepEqual([match.tally.totals, match.session.state.finished], [[2, 0, 0], true]);
});

test('the podium stops the clock and the moves, and undo gives back time that ran out', async () => {
  let time = 0;
  const match = await begin(['owl'], { timeLimit: 30 }, () => time);
  time = 10_000;
  guess(match, 'o');
  match.finish();
  time = 100_000;
  guess(match, 'w');
  match.undo();
  assert.deepEqual([match.session.state.round.pattern, match.session.game.checkTime()], ['o__', 20]);
  time = 200_000;
  match.session.game.checkTime();
  assert.equal(match.session.state.round.lostBy, 'time');
  match.undo();
  assert.deepEqual([match.session.state.round.pattern, match.session.game.checkTime()], ['o__', 20]);
});

test('teams with equal points share a place', () => {
  const ranks = placesOf([4, 9, 9, 0]).map(({ team, rank }) => `${team}:${rank}`);
  assert.deepEqual(ranks, ['1:1', '2:1', '0:3', '3:4']);
});

test('wrong terms are refused', () => {
  for (const terms of [{ teams: ['Red'] }, { teams: [...NAMES, 'Grey'] }, { words: 0 }, { lives: 0 }, { timeLimit: -1 }]) {
    assert.throws(() => TeamGame.create(optionsOf(WORDS), { teams: NAMES, words: 6, ...terms }), { code: 'invalid-option' });
  }
});

test('a version 1 save opens, and a damaged one changes nothing', () => {
  const saved = JSON.parse(readFileSync('test/fixtures/saved-teams-v1.json', 'utf8'));
  const options = optionsOf(['banana', 'owl', 'zebra', 'hare']);
  const match = TeamGame.open(options, saved);
  const before = shown(match);
  assert.deepEqual([match.setup.teams, match.tally.totals, match.tally.turn], [NAMES.slice(0, 3), [1, 3, 5], 0]);
  for (const damage of [{ past: [] }, { past: [{}] }, { played: [] }, { round: undefined }, { elapsed: -1 }]) {
    assert.throws(() => TeamGame.open(options, { ...saved, ...damage }));
  }
  assert.throws(() => match.session.resume({ ...copy(match), elapsed: -1, isStopped: true }));
  assert.deepEqual(shown(match), before);
  assert.equal(TeamGame.open(options, { ...saved, isAtPodium: true }).isAtPodium, true);
  assert.throws(() => TeamGame.open(optionsOf(['other']), saved));
});

test('a game outlasts a mended typo with its points, but not another list or other keys', async () => {
  const words = ['owl', 'elk', 'fox', 'hen'];
  const match = await begin(words, { words: 4 });
  const solved = match.session.game.save().word.text;
  match.session.solve(solved);
  await match.session.next();
  const mended = words.map((word) => (word === solved ? `${word}s` : word));
  const reopened = TeamGame.open(optionsOf(mended), copy(match));
  assert.deepEqual(shown(reopened), shown(match));
  assert.ok(reopened.tally.totals[0] > 0);
  assert.throws(() => TeamGame.open(optionsOf(['cod', 'eel']), copy(match)), { code: 'invalid-option' });
  assert.throws(() => TeamGame.open({ ...optionsOf(mended), locale: 'de' }, copy(match)), { code: 'invalid-option' });
});

test('a tile scores one point, and a save opens only for its own activity', async () => {
  const options = { ...optionsOf(['abba']), activity: 'tiles' };
  const match = TeamGame.create(options, { teams: NAMES.slice(0, 2), words: 1 });
  await match.session.next();
  guess(match, 'abba');
  assert.deepEqual(TeamGame.open(options, copy(match)).tally.totals, [2, 2 + FINISH_BONUS]);
  assert.throws(() => TeamGame.open(optionsOf(['abba']), copy(match)), { code: 'invalid-option' });
});
