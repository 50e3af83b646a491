import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { TeamsSession } from '../../../src/core/modes/teams-session.ts';
import { fairTotal, FINISH_BONUS, placesOf } from '../../../src/core/modes/teams.ts';
import { WordList } from '../../../src/index.ts';

const NAMES = ['Red', 'Blue', 'Green', 'Orange', 'Purple', 'Pink'];
const WORDS = 'abba,bad,cab,dead,ace,bee cab,café,faded,egg,age,cage,badge,fee,deaf'.split(',');
const RUNS = { seed: 12, numRuns: 60 };

const tableOf = (words, now = () => 0) => ({ source: new WordList(words), locale: 'en', seed: 1, now });
const copy = (session) => JSON.parse(JSON.stringify(session.save()));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const answerOf = (session) => session.game.save().word.text;
const guess = (session, letters) => [...letters].forEach((letter) => session.play('guess', letter));
const shown = ({ state, tally, isAtPodium, wordNumber }) => ({ state, tally, isAtPodium, wordNumber });

async function begin(words, terms, now) {
  const session = TeamsSession.create(tableOf(words, now), { teams: NAMES.slice(0, 3), words: words.length, ...terms });
  await session.next();
  return session;
}

const teamCount = fc.integer({ min: 2, max: 6 });
const steps = fc.array(
  fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom(...'abcdefgxyz').map((letter) => (session) => session.play('guess', letter)) },
    { weight: 3, arbitrary: fc.constant((session) => session.next()) },
    fc.constantFrom(
      (session) => session.play('solve', answerOf(session)),
      (session) => session.play('revealLetter'),
      (session) => session.skip(),
    ),
  ),
  { maxLength: 60, size: 'max' },
);

test('a guess scores its letters and passes the turn, and the last one earns the bonus', async () => {
  const session = await begin(['banana']);
  guess(session, 'axa');
  assert.deepEqual([session.tally.totals, session.tally.turn], [[3, 0, 0], 2]);
  guess(session, 'nb');
  assert.deepEqual(session.tally.totals, [3 + 1 + FINISH_BONUS, 0, 2]);
});

test('the whole word scores what was hidden, and a given letter is nobody’s', async () => {
  const session = await begin(['zebra']);
  session.play('revealLetter');
  session.play('solve', 'horse');
  session.play('solve', 'zebra');
  assert.deepEqual(session.tally.totals, [0, 4 + FINISH_BONUS, 0]);
});

test('the points of a word add up to its found letters and the bonus, and no team waits more than a lap', async () => {
  const property = fc.asyncProperty(teamCount, steps, async (count, steps) => {
    const session = await begin(WORDS, { teams: NAMES.slice(0, count), lives: 3 });
    const earned = new Map();
    for (const step of steps) {
      await step(session);
      const { slots, status } = session.state.round;
      const { turns, totals } = session.tally;
      const found = slots.filter(({ state }) => state === 'found').length;
      earned.set(session.state.number, found + (status === 'won' ? FINISH_BONUS : 0));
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
    const session = await begin(WORDS, { teams: NAMES.slice(0, count), words });
    const starts = Array(count).fill(0);
    while (!session.isAtPodium) {
      if (skips.includes(session.state.number)) session.skip();
      else {
        assert.equal(session.wordNumber, sum(starts) + 1);
        starts[session.tally.turn]++;
        guess(session, answerOf(session));
      }
      await session.next();
    }
    assert.deepEqual(starts, Array(count).fill(words / count));
    assert.equal(new Set(session.state.results.map(({ text }) => text)).size, session.state.results.length);
  });
  await fc.assert(property, RUNS);
});

test('undo retraces every step, across words and reloads', async () => {
  const property = fc.asyncProperty(teamCount, steps, async (count, steps) => {
    let session = await begin(WORDS, { teams: NAMES.slice(0, count), words: 4, lives: 3 });
    const trail = [];
    for (const step of steps) {
      const before = shown(session);
      await step(session);
      if (session.state !== before.state) trail.push(before);
    }
    for (const before of trail.reverse()) {
      session = TeamsSession.open(tableOf(WORDS), copy(session));
      assert.equal(session.canUndo, true);
      session.undo();
      assert.deepEqual(shown(session), before);
    }
    assert.equal(session.canUndo, false);
  });
  await fc.assert(property, { ...RUNS, numRuns: 30 });
});

test('a skip keeps the points, and repeats no word of a list with none to spare', async () => {
  const session = await begin(['aab', 'aac']);
  guess(session, 'a');
  session.skip();
  await session.next();
  session.skip();
  assert.deepEqual([session.tally.totals, session.state.finished], [[2, 0, 0], true]);
});

test('the podium stops the clock and the moves, and undo gives back time that ran out', async () => {
  let time = 0;
  const session = await begin(['owl'], { timeLimit: 30 }, () => time);
  time = 10_000;
  guess(session, 'o');
  session.finish();
  time = 100_000;
  guess(session, 'w');
  session.undo();
  assert.deepEqual([session.state.round.pattern, session.game.checkTime()], ['o__', 20]);
  time = 200_000;
  session.game.checkTime();
  assert.equal(session.state.round.lostBy, 'time');
  session.undo();
  assert.deepEqual([session.state.round.pattern, session.game.checkTime()], ['o__', 20]);
});

test('teams with equal points share a place', () => {
  const ranks = placesOf([4, 9, 9, 0]).map(({ team, rank }) => `${team}:${rank}`);
  assert.deepEqual(ranks, ['1:1', '2:1', '0:3', '3:4']);
});

test('wrong terms are refused', () => {
  for (const terms of [{ teams: ['Red'] }, { teams: [...NAMES, 'Grey'] }, { words: 0 }, { lives: 0 }, { timeLimit: -1 }]) {
    assert.throws(() => TeamsSession.create(tableOf(WORDS), { teams: NAMES, words: 6, ...terms }), { code: 'invalid-option' });
  }
});

test('a version 1 save opens, and a damaged one changes nothing', () => {
  const saved = JSON.parse(readFileSync('test/fixtures/saved-teams-v1.json', 'utf8'));
  const session = TeamsSession.open(tableOf(['banana', 'owl', 'zebra', 'hare']), saved);
  const before = shown(session);
  assert.deepEqual([session.setup.teams, session.tally.totals, session.tally.turn], [NAMES.slice(0, 3), [1, 3, 5], 0]);
  for (const damage of [{ past: [] }, { past: [{}] }, { played: [] }, { round: undefined }, { elapsed: -1, isAtPodium: true }]) {
    assert.throws(() => session.resume({ ...saved, ...damage }));
    assert.deepEqual(shown(session), before);
  }
  assert.throws(() => TeamsSession.open(tableOf(['other']), saved));
});

test('a game outlasts a mended typo with its points, but not another list or other keys', async () => {
  const words = ['owl', 'elk', 'fox', 'hen'];
  const session = await begin(words, { words: 4 });
  const solved = session.game.save().word.text;
  session.play('solve', solved);
  await session.next();
  const mended = words.map((word) => (word === solved ? `${word}s` : word));
  const reopened = TeamsSession.open(tableOf(mended), copy(session));
  assert.deepEqual(shown(reopened), shown(session));
  assert.ok(reopened.tally.totals[0] > 0);
  assert.throws(() => TeamsSession.open(tableOf(['cod', 'eel']), copy(session)), { code: 'invalid-option' });
  assert.throws(() => TeamsSession.open({ ...tableOf(mended), locale: 'de' }, copy(session)), { code: 'invalid-option' });
});
