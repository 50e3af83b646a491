import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { dayNumber, shareLine } from '../../../src/core/modes/daily.ts';
import { addDay, NO_TOTALS } from '../../../src/core/scores/totals.ts';
import { HangmanGame, Session, WordList } from '../../../src/index.ts';
import { madeUpWords, refuses } from '../../support/checks.js';

const answerOf = (game) => game.save().word.text;
const at =
  (...date) =>
  () =>
    new Date(...date).getTime();
const viaJson = (value) => JSON.parse(JSON.stringify(value));

/** Fixed across releases. */
const DAILY_ORDER = ['cow', 'bee', 'ant'];

test('rounds "all" plays each word once, even with a reload after every round', async () => {
  const property = fc.asyncProperty(fc.array(fc.boolean(), { minLength: 1, maxLength: 8 }), fc.nat(), async (wins, seed) => {
    const words = madeUpWords(wins.length);
    const played = [];
    let session;
    for (const won of wins) {
      const saved = session?.save();
      const list = new WordList(words, { seed });
      session = saved ? Session.restore(list, viaJson(saved)) : new Session(list, { rounds: 'all' });
      const game = await session.next();
      assert.equal(session.state.finished, false);
      played.push(answerOf(game));
      if (won) game.solve(answerOf(game));
      else game.giveUp();
    }
    assert.deepEqual([played.toSorted(), session.state.finished], [words, true]);
    assert.deepEqual(
      session.missed.map(({ text }) => text),
      played.filter((_, index) => !wins[index]),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test('day numbers rise by one through clock changes, in any zone', (t) => {
  const zone = process.env.TZ;
  t.after(() => (zone ? (process.env.TZ = zone) : delete process.env.TZ));
  for (process.env.TZ of ['Europe/Berlin', 'America/Santiago', 'Australia/Lord_Howe', 'Pacific/Kiritimati']) {
    for (let day = 0; day < 366; day++) {
      assert.deepEqual([dayNumber(new Date(2026, 0, day + 1, 0, 30)), dayNumber(new Date(2026, 0, day + 1, 23, 59))], [day, day]);
    }
  }
});

test('the daily word is the same for everyone, and a short list cycles', async () => {
  const wordOn = async (day) =>
    answerOf(await new Session(new WordList(['ant', 'bee', 'cow']), { daily: true, now: at(2026, 0, day) }).next());
  const week = await Promise.all([-2, -1, 0, 1, 2, 3, 4, 5, 6].map(wordOn));
  assert.deepEqual(week, [...DAILY_ORDER, ...DAILY_ORDER, ...DAILY_ORDER]);
});

test("a large list's daily word does not depend on what was drawn", () => {
  const [fresh, used] = [0, 1].map(() => WordList.parse(madeUpWords(24000).join('\n')));
  used.next();
  assert.deepEqual(used.nth(400), fresh.nth(400));
  assert.notDeepEqual(used.nth(401), fresh.nth(400));
});

test("a daily round is kept for its day, and yesterday's only until it is finished", async () => {
  const open = (day) => new Session(new WordList(['ant', 'bee', 'cow']), { daily: true, now: at(2026, 5, day, 23) });
  const restore = (day, session) =>
    Session.restore(new WordList(['ant', 'bee', 'cow']), session.save(), { now: at(2026, 5, day, 23) });
  const first = open(10);
  const game = await first.next();
  assert.equal(restore(11, first).game, undefined, 'not begun');
  game.guess('z');
  const late = restore(11, first);
  assert.equal(late.game.state.lives, 6);
  assert.notEqual(answerOf(await late.next()), answerOf(game));
  game.giveUp();
  assert.equal(await first.next(), game);
  assert.deepEqual(
    [9, 10, 11].map((day) => restore(day, first).game?.state.status),
    ['lost', 'lost', undefined],
  );
});

test('the line to share has no letter of the round', () => {
  const game = new HangmanGame('ox');
  for (const letter of 'ozx') game.guess(letter);
  assert.equal(shareLine('Hangman', 31, game.state), 'Hangman 2026-02-01 🟩❌🟩 🎉 6/7');
});

test('daily and "all" need a WordList, and rounds a whole number', () => {
  for (const options of [{ daily: true }, { rounds: 'all' }, { rounds: 0 }])
    refuses(() => new Session({ next: () => 'owl' }, options), 'invalid-option');
});

const STEPS = {
  next: (session) => session.next(),
  leave: (session) => session.leave(),
  practise: (session) => session.practise(),
  miss: ({ game }) =>
    game?.guess(game.state.keys.find(({ letter, state }) => state === 'unused' && !answerOf(game).includes(letter)).letter),
  win: ({ game }) => game?.solve(answerOf(game)),
};

test('after any steps, a save restores the same state, and each ended round counted once', async () => {
  const steps = fc.array(fc.constantFrom(...Object.keys(STEPS)), { maxLength: 30 });
  const property = fc.asyncProperty(
    steps,
    fc.option(fc.integer({ min: 1, max: 4 }), { nil: undefined }),
    async (names, rounds) => {
      const list = new WordList(madeUpWords(3), { seed: 1 });
      const session = new Session(list, { rounds, lives: 2, now: () => 0 });
      const ends = [];
      session.watch(({ type, id }) => type === 'end' && ends.push(id));
      for (const name of names) {
        await STEPS[name](session);
        const { round, number, total = Infinity, results, finished } = session.state;
        assert.deepEqual(viaJson(session.state), session.state);
        assert.deepEqual(Session.restore(list, viaJson(session.save())).state, session.state);
        assert.equal(number, results.length + Number(round?.status === 'playing'));
        assert.equal(finished, results.length === total);
        if (round?.status === 'playing') assert.equal(round.answer, undefined);
      }
      assert.equal(new Set(ends).size, ends.length);
    },
  );
  await fc.assert(property, { seed: 2, numRuns: 150 });
});

test('leaving loses a round with a move in it, and does not count an untouched one', async () => {
  let time = 0;
  const session = new Session(new WordList(['owl']), { rounds: 2, now: () => time });
  await session.next();
  session.leave();
  assert.deepEqual(session.state, { number: 0, total: 2, results: [], finished: false });
  (await session.next()).guess('z');
  time = 3500;
  session.leave();
  session.leave();
  assert.deepEqual(session.state.results, [{ text: 'owl', won: false, misses: 1, seconds: 3, tries: [] }]);
});

test('asking twice for the next round draws one word', async () => {
  let draws = 0;
  const session = new Session({ next: () => `word${'s'.repeat(++draws)}` });
  const [one, other] = await Promise.all([session.next(), session.next()]);
  assert.deepEqual([one === other, draws], [true, 1]);
});

test('a source that fails can be asked again', async () => {
  const answers = [Promise.reject(new Error('busy')), 'owl'];
  const session = new Session({ next: () => answers.shift() });
  await assert.rejects(session.next(), /busy/);
  assert.equal(answerOf(await session.next()), 'owl');
});

test('a pause stops the clock and the moves, until the last one ends', async () => {
  let time = 0;
  const session = new Session(new WordList(['owl']), { now: () => time });
  const game = await session.next();
  const [first, second] = [session.pause(), session.pause()];
  time = 5000;
  first();
  first();
  session.guess('o');
  second();
  time = 5200;
  session.guess('w');
  assert.deepEqual(game.state.guesses, [{ kind: 'letter', text: 'w', outcome: 'hit', at: 200 }]);
});

test('a seed gives one order, through reloads too, and a long session saves small', async () => {
  const words = madeUpWords(300);
  const seeded = new WordList(words, { seed: 5 });
  let session = new Session(new WordList(words), { seed: 5 });
  for (let round = 1; round <= 250; round++) {
    if (round === 4) session = Session.restore(new WordList(words), viaJson(session.save()));
    const game = await session.next();
    assert.equal(answerOf(game), seeded.next().text);
    game.giveUp();
  }
  const { number, results } = Session.restore(seeded, session.save()).state;
  assert.deepEqual([number, results.length], [250, 200]);
});

test('version 1 of a save opens whole, and a damaged or newer one is refused', () => {
  const saved = JSON.parse(readFileSync('test/fixtures/saved-session-v1.json', 'utf8'));
  const list = new WordList(['owl', 'fox', 'elk']);
  const { round, number, total, results } = Session.restore(list, saved).state;
  assert.deepEqual([round.lives, number, total, results.map(({ won }) => won)], [3, 2, 3, [true]]);
  for (const bad of [null, {}, { ...saved, version: 3 }, { ...saved, played: [{}] }, { ...saved, round: { game: 1 } }])
    refuses(() => Session.restore(list, bad), 'invalid-save');
});

test('a day counts once, and a skipped day ends the streak', () => {
  const streaks = [];
  let [totals, lastDay] = [NO_TOTALS, undefined];
  for (const day of [3, 4, 4, 3, 5, 7, 8]) {
    ({ totals, lastDay } = addDay(totals, true, day, lastDay));
    streaks.push(totals.streak);
  }
  assert.deepEqual([streaks, totals.played], [[1, 2, 2, 2, 3, 1, 2], 7]);
});

test('a session with no end keeps its latest thousand results, and counts on', async () => {
  const session = new Session({ next: () => 'a' }, { alphabet: 'a' });
  for (let round = 0; round < 1003; round++) (await session.next()).giveUp();
  assert.deepEqual([session.state.number, session.state.results.length], [1003, 1000]);
});
