import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { dayNumber, shareLine } from '../../../src/core/modes/daily.ts';
import { Session } from '../../../src/core/modes/session.ts';
import { HangmanGame, WordList } from '../../../src/index.ts';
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
      session = new Session(new WordList(words, { seed }), { rounds: 'all' });
      const game = (saved && session.resume(viaJson(saved))) ?? (await session.next());
      assert.equal(session.isFinished, false);
      played.push(answerOf(game));
      if (won) game.solve(answerOf(game));
      else game.giveUp();
    }
    assert.deepEqual([played.toSorted(), session.isFinished], [words, true]);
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
  const first = open(10);
  const game = await first.next();
  assert.equal(open(11).resume(first.save()), undefined, 'not begun');
  game.guess('z');
  const late = open(11);
  assert.equal(late.resume(first.save()).state.lives, 6);
  assert.notEqual(answerOf(await late.next()), answerOf(game));
  game.giveUp();
  assert.equal(await first.next(), game);
  assert.deepEqual(
    [9, 10, 11].map((day) => open(day).resume(first.save())?.state.status),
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
