import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { autosave, Session } from '../../../src/index.ts';

const WORDS = ['owl', 'hen', 'fox', 'elk'];
const CARDS = WORDS.map((text, id) => ({ id, text }));

function newStore() {
  const items = new Map();
  return {
    items,
    getItem: (key) => items.get(key),
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
}

async function openTab(store, words = WORDS, options = {}) {
  const session = new Session(words, { rounds: 'all', seed: 1, ...options });
  const events = new EventTarget();
  const saving = autosave(session, { store, key: 'k', events });
  if (!session.game) await session.next();
  return { session, saving, hear: (type) => events.dispatchEvent(new Event(type)) };
}

const wordOf = (session) => session.game.save().word;

async function winAndGoOn(session) {
  const word = wordOf(session);
  session.solve(word.text);
  await session.next();
  return word;
}

test('tabs that hear nothing of each other still lose and double no move', async () => {
  const steps = fc.array(fc.tuple(fc.integer({ min: 0, max: 1 }), fc.constantFrom(...'owlhenfxk', 'next', 'reload')), {
    maxLength: 40,
    size: 'max',
  });
  const property = fc.asyncProperty(steps, async (steps) => {
    const store = newStore();
    const options = { lives: 3, rounds: 50, now: () => 0 };
    const tabs = [await openTab(store, WORDS, options), await openTab(store, WORDS, options)];
    const counted = new Map();
    for (const [index, step] of steps) {
      if (step === 'reload') {
        tabs[index].saving.stop();
        tabs[index] = await openTab(store, WORDS, options);
      }
      const { session } = tabs[index];
      if (step === 'next' && session.game.state.status !== 'playing') await session.next();
      const { outcome } = step.length === 1 ? session.guess(step) : {};
      const { number } = session.state;
      if (outcome === 'miss') counted.set(number, (counted.get(number) ?? 0) + 1);
    }
    const { results, round, number } = (await openTab(store, WORDS, options)).session.state;
    const misses = [...results.map(({ misses }) => misses), ...(round.status === 'playing' ? [3 - round.lives] : [])];
    assert.deepEqual(
      misses,
      Array.from({ length: number }, (_, index) => counted.get(index + 1) ?? 0),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a move or a "next" that was meant for a replaced round is dropped', async () => {
  const store = newStore();
  const [one, two] = [await openTab(store), await openTab(store)];
  await winAndGoOn(one.session);
  assert.equal(two.session.guess('q').outcome, 'over');
  await winAndGoOn(two.session);
  two.session.guess('q');
  await one.session.next();
  assert.deepEqual([one.session.state.number, one.session.state.round.lives], [3, 6]);
});

test('a second tab never winds the clock back', async () => {
  for (const isHeard of [true, false]) {
    let time = 0;
    const store = newStore();
    const options = { now: () => time };
    const one = await openTab(store, WORDS, options);
    time = 30_000;
    const two = await openTab(store, WORDS, options);
    if (isHeard) {
      one.hear('storage');
      two.hear('storage');
    }
    two.session.guess('q');
    const last = isHeard ? two : one;
    last.session.solve(wordOf(last.session).text);
    assert.equal(last.session.state.results[0].seconds, 30);
  }
});

test('leaving the page stores the clock', async () => {
  let time = 0;
  const store = newStore();
  const { hear } = await openTab(store, WORDS, { now: () => time });
  time = 7000;
  hear('pagehide');
  time = 60_000;
  assert.equal((await openTab(store, WORDS, { now: () => time })).session.elapsed, 7000);
});

test('each owner has a session of their own', async () => {
  const store = newStore();
  await winAndGoOn((await openTab(store, WORDS, { owner: 'a' })).session);
  const numbers = [];
  for (const owner of ['b', undefined, 'a']) numbers.push((await openTab(store, WORDS, { owner })).session.state.number);
  assert.deepEqual(numbers, [1, 1, 2]);
});

test('play goes on with a full, blocked or damaged store, and a newer save is left as it is', async () => {
  const refuse = () => assert.fail('refused');
  const newer = newStore();
  newer.items.set('k', '{"version":3}');
  for (const store of [{ ...newStore(), setItem: refuse }, refuse, newer]) {
    const { session, saving } = await openTab(store);
    await winAndGoOn(session);
    saving.forget();
    assert.deepEqual([session.state.number, saving.isStored], [2, false]);
  }
  assert.equal(newer.items.get('k'), '{"version":3}');
  for (const text of ['{', 'null', '7', '{"version":2}', '{"version":2,"played":[],"options":{},"round":{"game":{}}}']) {
    const store = newStore();
    store.items.set('k', text);
    await winAndGoOn((await openTab(store)).session);
    assert.equal((await openTab(store)).session.state.number, 2);
  }
});

test('after an edit, results follow their ids, and each word of the list is played once', async () => {
  const edit = fc.array(fc.constantFrom('keep', 'keep', 'correct', 'remove'), { minLength: 4, maxLength: 4 });
  const property = fc.asyncProperty(edit, fc.integer({ min: 1, max: 3 }), async (edits, won) => {
    const store = newStore();
    const { session } = await openTab(store, CARDS);
    const before = [];
    while (before.length < won) before.push((await winAndGoOn(session)).id);
    session.guess('q');
    edits[before[0]] = 'keep';
    const edited = CARDS.flatMap(
      (card) => ({ keep: card, correct: { ...card, text: `${card.text}s` }, remove: [] })[edits[card.id]],
    );
    const later = (await openTab(store, edited)).session;
    const idsOf = (words) => words.map(({ id }) => id);
    assert.deepEqual(
      idsOf(later.state.results),
      before.filter((id) => edits[id] !== 'remove'),
    );
    const { id } = wordOf(session);
    if (edits[id] !== 'remove') assert.deepEqual([wordOf(later).id, later.state.round.lives], [id, edits[id] === 'keep' ? 6 : 7]);
    while (!later.state.finished) (await (later.game.state.status === 'playing' ? later.game : later.next())).giveUp();
    assert.deepEqual(
      later.state.results.map(({ id, text }) => ({ id, text })).sort((one, other) => one.id - other.id),
      edited,
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 80 });
});

test('without ids, a save goes on while half of its words are in the list', async () => {
  const store = newStore();
  const { session } = await openTab(store);
  const { text } = await winAndGoOn(session);
  const kept = store.items.get('k');
  const corrected = WORDS.map((word) => (word === text ? `${word}s` : word));
  assert.equal((await openTab(store, corrected)).session.state.results.length, 1);
  store.items.set('k', kept);
  assert.equal((await openTab(store, ['cod', 'eel'])).session.state.results.length, 0);
});

test('a lesson that is cut shorter than what was played is finished, with its results', async () => {
  const store = newStore();
  const { session } = await openTab(store);
  await winAndGoOn(session);
  await winAndGoOn(session);
  const { finished, results, round } = (await openTab(store, WORDS, { rounds: 2 })).session.state;
  assert.deepEqual([finished, results.length, round.status], [true, 2, 'won']);
});
