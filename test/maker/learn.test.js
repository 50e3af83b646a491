import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { beforeEach, test } from 'node:test';
import fc from 'fast-check';
import { newGame } from '../../maker/game.ts';
import { ReviewStore } from '../../maker/learn/review-record.ts';
import { reviewSession } from '../../maker/learn/review-session.ts';
import { afterPlay, afterReview, dayOf, dueWords } from '../../maker/learn/schedule.ts';
import { marksOf, newSession } from '../../maker/rules.ts';

const KEY = 'hangman-elements-review:ana';
const DAY = 20_819;

const gameOf = (id, texts, fields) => ({
  ...newGame(
    'en',
    texts.map((text) => ({ text })),
  ),
  id,
  activity: 'learn',
  ...fields,
});
const BIRDS = gameOf('birds', ['owl', 'hen']);
const right = (id) => ({ id, won: true, misses: 0 });
const helped = (id) => ({ id, won: true, misses: 1 });
const play = (lists, game, results, day = DAY, fields = {}) =>
  afterPlay(lists, { game, results, endedRound: `round-${results.length}`, isUnfinishedTest: false, ...fields }, day);
const dueOn = (lists, day) => dueWords(lists, day).map(({ word }) => word.text);

let stored;
let isFull;
beforeEach(() => {
  stored = new Map();
  isFull = false;
  const value = {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => (isFull ? assert.fail('full') : stored.set(key, text)),
  };
  Object.defineProperty(globalThis, 'localStorage', { value, configurable: true });
});

test('Learn asks each word until it is known, three times at most, and marks it once by its first try', async () => {
  const slipsOfWords = fc.array(fc.integer({ min: 0, max: 4 }), { minLength: 4, maxLength: 4 });
  const property = fc.asyncProperty(slipsOfWords, fc.constantFrom('all', 2), async (slips, rounds) => {
    const game = gameOf('birds', ['owl', 'hen', 'jay', 'emu'], { rounds });
    const askings = new Map();
    let session = newSession(game);
    while (!session.state.finished) {
      const { id, text } = (await session.next()).save().word;
      askings.set(id, (askings.get(id) ?? 0) + 1);
      if (askings.get(id) <= slips[id]) session.solve('zzz');
      session.solve(text);
      const saved = JSON.stringify(session.save());
      session = newSession(game);
      session.resume(JSON.parse(saved));
    }
    assert.equal(askings.size, rounds === 'all' ? 4 : 2);
    for (const [id, count] of askings) assert.equal(count, Math.min(slips[id] + 1, 3));
    assert.deepEqual(
      marksOf(game, session.state.results).map(({ id, won, tries }) => [id, won, tries]),
      [...askings.keys()].map((id) => [id, !slips[id], [slips[id] ? 'zzz' : game.words[id].text]]),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

for (const zone of ['Pacific/Kiritimati', 'Asia/Tokyo', 'UTC', 'America/New_York', 'Pacific/Pago_Pago']) {
  test(`in ${zone} a missed word is due from her own midnight`, (t) => {
    const { TZ = 'UTC' } = process.env;
    t.after(() => (process.env.TZ = TZ));
    process.env.TZ = zone;
    // New York's clocks go forward on this day.
    const at = (time) => dayOf(new Date(`2027-03-${time}`));
    const lists = play([], BIRDS, [helped(0)], at('14T00:01'));
    assert.deepEqual([dueOn(lists, at('14T23:59')), dueOn(lists, at('15T00:00'))], [[], ['owl']]);
  });
}

test('a known word comes back after longer and longer, and a missed one the next day', () => {
  let lists = play([], BIRDS, [right(0)]);
  const waits = [true, true, false].map((won) => {
    const { day, due } = lists[0].cards[0];
    lists = afterReview(lists, { id: 'en owl', won, misses: 0 }, due);
    return due - day;
  });
  assert.ok(waits[0] > 1 && waits[1] > waits[0] && waits[2] > waits[1], String(waits));
  assert.equal(lists[0].cards[0].due - lists[0].cards[0].day, 1);
});

test('a result counts once, and only the first of a day', () => {
  const lists = play([], BIRDS, [helped(0)]);
  assert.deepEqual(play(lists, BIRDS, [helped(0)], DAY + 5)[0].cards, lists[0].cards);
  assert.deepEqual(play(lists, BIRDS, [helped(0), right(0)])[0].cards, lists[0].cards);
});

test('no list offers a word of a test that she has not finished', () => {
  const exam = gameOf('exam', ['Owl', 'jay'], { activity: 'spell' });
  const begun = play(play([], BIRDS, [helped(0), helped(1)]), exam, [helped(1)], DAY, { isUnfinishedTest: true });
  assert.deepEqual(dueOn(begun, DAY + 1), ['hen']);
  assert.deepEqual(dueOn(play(begun, exam, [helped(1), helped(0)]), DAY + 1).sort(), ['Owl', 'hen', 'jay']);
});

test("the teacher's corrections reach the review", () => {
  const corrected = { ...BIRDS, words: [{ key: 0, text: 'owlet' }] };
  assert.deepEqual(dueOn(play(play([], BIRDS, [helped(0), helped(1)]), corrected, []), DAY + 1), ['owlet']);
});

test('a review asks each word by the rules of its own list', async () => {
  const german = gameOf('tiere', ['Hund'], { wordsLang: 'de', capitals: 'strict' });
  const korean = gameOf('trees', ['나무'], { wordsLang: 'ko' });
  const session = reviewSession(dueWords(play(play([], german, [helped(0)]), korean, [helped(0)]), DAY + 1));
  const seen = [];
  for (const tries of [['hund', 'Hund'], ['나무'], ['Hund']]) {
    await session.next();
    seen.push([session.state.round.locale, ...tries.map((text) => session.solve(text).outcome)].join(' '));
  }
  assert.deepEqual([seen, session.state.finished], [['de miss hit', 'ko hit', 'de hit'], true]);
});

test('version 1 of the record opens', () => {
  stored.set(KEY, readFileSync('test/fixtures/maker-review-v1.json', 'utf8'));
  const { lists } = new ReviewStore('Ana');
  assert.deepEqual([dueOn(lists, DAY + 1), dueOn(lists, DAY + 9)], [['hen'], ['hen', 'owl']]);
  assert.deepEqual(new ReviewStore('Ben').lists, []);
});

test('two tabs add up, a full store loses nothing, and a later version is left alone', () => {
  const [one, other] = [new ReviewStore('Ana'), new ReviewStore('ANA')];
  const miss = (store, text) => store.update((lists) => play(lists, gameOf(text, [text]), [helped(0)]));
  miss(one, 'owl');
  miss(other, 'hen');
  isFull = true;
  miss(one, 'jay');
  assert.deepEqual(dueOn(other.lists, DAY + 1), ['owl', 'hen']);
  isFull = false;
  miss(one, 'emu');
  assert.deepEqual(dueOn(other.lists, DAY + 1), ['owl', 'hen', 'jay', 'emu']);

  stored.set(KEY, '{"version":2}');
  miss(one, 'owl');
  assert.equal(stored.get(KEY), '{"version":2}');
  stored.set(KEY, '{"version":1,"lists":[null,{"wordsLang":"en","withheld":[],"cards":[null,{"text":"owl"}]}]}');
  assert.deepEqual(dueOn(one.lists, DAY + 1), []);
});
