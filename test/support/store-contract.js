// What every ScoreStore must do.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';

export const NOON = Date.UTC(2025, 0, 15, 12);

export const misses = (count) => Array.from({ length: count }, (_, at) => ({ kind: 'letter', text: 'x', outcome: 'miss', at }));

/** A won classic round that is worth 3200, unless `changes` say otherwise. */
export const round = (id, changes) => ({
  id,
  kind: 'round',
  mode: 'classic',
  name: 'Owl',
  at: NOON,
  word: 'planet',
  outcome: 'won',
  lives: 4,
  seconds: 20,
  score: 3200,
  guesses: [],
  ...changes,
});

export const campaign = (id, outcome, changes) =>
  round(id, {
    kind: outcome === 'started' ? 'campaign-start' : 'campaign-end',
    mode: 'campaign',
    outcome,
    word: '',
    lives: 0,
    score: 0,
    ...changes,
  });

export const rejects = (promise, code, message = /./) => assert.rejects(promise, { name: 'ScoreError', code, message });

export const idsOf = (rows) => rows.map(({ id }) => id);

/** Names that a spreadsheet would like to convert. */
export const TRICKY_NAMES = [
  '=1+1',
  '007',
  '+44',
  '-x',
  '@Owl',
  "'Owl",
  '1/2',
  'Jan 5',
  'TRUE',
  '1e5',
  'a,"b"',
  'a;=1',
  '梟 Búho 🦉',
];

export const BAD_RESULTS = [
  null,
  'text',
  ...[
    { id: '' },
    { id: '=1+1' },
    { id: 'x'.repeat(65) },
    { kind: 'other' },
    { kind: 'campaign-end' },
    { mode: 'other' },
    { outcome: 'started' },
    { playerId: 7 },
    { name: 'x'.repeat(21) },
    { name: undefined },
    { at: -1 },
    { at: 1e16 },
    { at: '5' },
    { perk: 'x'.repeat(101) },
    { word: '' },
    { word: 'x'.repeat(201) },
    { lives: 100 },
    { lives: 1.5 },
    { seconds: -1 },
    { seconds: NaN },
    { guesses: 'x' },
    { guesses: [null] },
    { guesses: [{ ...misses(1)[0], outcome: 'repeat' }] },
    { guesses: [{ ...misses(1)[0], at: -1 }] },
    { guesses: misses(1001) },
    { guesses: misses(70).map((guess) => ({ ...guess, text: 'x'.repeat(800) })) },
  ].map((changes) => round('bad', changes)),
  campaign('bad', 'won', { word: 'owl' }),
  campaign('bad', 'started', { outcome: 'won' }),
];

/** Narrow ranges, so that ties are common. */
const anyLog = fc.uniqueArray(
  fc
    .record({
      id: fc.stringMatching(/^[a-cA-C0-2]{1,3}$/),
      type: fc.constantFrom('classic', 'classic', 'classic', 'duel', 'campaign', 'end', 'end', 'start'),
      outcome: fc.constantFrom('won', 'won', 'lost'),
      playerId: fc.constantFrom('p1', 'p1', 'p2', undefined),
      at: fc.nat(5),
      lives: fc.nat(2),
      seconds: fc.integer({ min: 1, max: 3 }),
      guesses: fc.nat(3).map(misses),
    })
    .map(({ id, type, outcome, ...rest }) => {
      if (type === 'start' || type === 'end') return campaign(id, type === 'start' ? 'started' : outcome, rest);
      return round(id, { mode: type, outcome, ...rest });
    }),
  { selector: ({ id }) => id, maxLength: 20, size: 'max' },
);

/** The tables and figures of a log, worked out without the stores' code. */
function expectedOf(log) {
  const by = (list, ...keys) => keys.reduceRight((sorted, key) => sorted.toSorted((a, b) => key(a) - key(b)), list);
  const byId = log.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const points = ({ lives, seconds }) => Math.ceil(3000 + (lives * 1000) / seconds);
  const won = byId.filter(({ outcome }) => outcome === 'won');
  const classic = won.filter(({ mode }) => mode === 'classic');
  const ends = won.filter(({ kind }) => kind === 'campaign-end');
  const time = ({ at }) => at;
  const fewerPoints = (result) => -points(result);
  const rounds = by(byId, time).filter(({ kind, playerId }) => kind === 'round' && playerId === 'p1');
  const streaks = rounds
    .map(({ outcome }) => outcome[0])
    .join('')
    .split('l')
    .map(({ length }) => length);
  return {
    best: idsOf(by(classic, fewerPoints, time)).slice(0, 5),
    latest: idsOf(by(classic, ({ at }) => -at, fewerPoints)).slice(0, 5),
    fastest: idsOf(by(ends, ({ seconds }) => seconds, time)).slice(0, 5),
    stats: {
      played: rounds.length,
      won: streaks.reduce((sum, length) => sum + length),
      streak: streaks.at(-1),
      bestStreak: Math.max(...streaks),
      recent: rounds.map(({ outcome, guesses }) => ({ won: outcome === 'won', misses: guesses.length })),
    },
  };
}

/** `open(t)` gives an empty store, and tidies up with `t.after`. */
export function storeContract(name, open) {
  describe(`${name} keeps the contract`, () => {
    test('a player comes back by email, in any case and with stray spaces', async (t) => {
      const store = await open(t);
      const player = await store.signUp('  Snowy   Owl ', 'Owl@Example.org');
      assert.deepEqual(player, { id: player.id, name: 'Snowy Owl', ...(player.code && { code: player.code }) });
      assert.notEqual((await store.signUp('Snowy Owl', 'other@example.org')).id, player.id);
      assert.deepEqual(await store.signIn(' OWL @example.ORG '), player);
    });

    test('each refusal of a player has its own code', async (t) => {
      const store = await open(t);
      await store.signUp('Owl', 'owl@example.org');
      await rejects(store.signUp('Owl', 'OWL@example.org'), 'email-taken');
      await rejects(store.signUp(' ', 'fox@example.org'), 'invalid-name');
      await rejects(store.signUp('x'.repeat(21), 'fox@example.org'), 'invalid-name');
      await rejects(store.signUp('Fox', 'fox@example'), 'invalid-email');
      await rejects(store.signIn('fox'), 'invalid-email');
      await rejects(store.signIn('fox@example.org'), 'unknown-email');
    });

    test('the score is worked out afresh, and a row holds nothing private', async (t) => {
      const store = await open(t);
      assert.equal(await store.add(round('a', { score: 999999, playerId: 'p1', email: 'owl@example.org' })), 'saved');
      assert.deepEqual(await store.table('best', 5), [{ id: 'a', name: 'Owl', score: 3200, seconds: 20, at: NOON }]);
    });

    test('an id counts once, and its first result stands', async (t) => {
      const store = await open(t);
      const first = round('a', { playerId: 'p1' });
      assert.deepEqual(await Promise.all([store.add(first), store.add(first)]), ['saved', 'saved']);
      assert.equal(await store.add({ ...first, lives: 9 }), 'saved');
      await store.add(round('b', { outcome: 'lost' }));
      await store.add(round('b'));
      assert.deepEqual(await store.table('best', 5), [{ id: 'a', name: 'Owl', score: 3200, seconds: 20, at: NOON }]);
      assert.equal((await store.stats('p1')).played, 1);
    });

    test('a bad result is refused, and leaves no trace', async (t) => {
      const store = await open(t);
      for (const result of BAD_RESULTS) await rejects(store.add(result), 'invalid-result');
      assert.deepEqual(await store.table('latest', 5), []);
    });

    test('names stay text', async (t) => {
      const store = await open(t);
      for (const [index, name] of TRICKY_NAMES.entries()) {
        await store.signUp(name, `${index}@example.org`);
        assert.equal((await store.signIn(`${index}@example.org`)).name, name);
        await store.add(round(`0${index}`, { name, at: NOON - index }));
      }
      assert.deepEqual(
        (await store.table('latest', 99)).map(({ id, name }) => [id, name]),
        TRICKY_NAMES.map((name, index) => [`0${index}`, name]),
      );
    });

    test("a guest's nameless result is named once, and no other result is", async (t) => {
      const store = await open(t);
      if (!store.nameGuest) return t.skip('nameGuest is optional');
      await store.add(round('a', { name: '' }));
      await store.add(round('b'));
      await store.add(round('c', { name: '', playerId: 'p1' }));
      await store.add(campaign('d', 'won', { name: '' }));
      for (const name of ['', ' ', 'x'.repeat(21), undefined]) await rejects(store.nameGuest('a', name), 'invalid-name');
      for (const name of [' =1+1 ', ' =1+1 ', 'Fox']) {
        for (const id of ['a', 'b', 'c', 'd', 'unknown', undefined]) assert.equal(await store.nameGuest(id, name), 'saved');
      }
      await store.add(round('a', { name: '' }));
      const names = async (kind) => (await store.table(kind, 5)).map(({ name }) => name);
      assert.deepEqual([await names('best'), await names('fastest')], [['=1+1', 'Owl', ''], ['=1+1']]);
    });

    test('a name need not wait for its result to be saved, and the first name stands', async (t) => {
      const store = await open(t);
      if (!store.nameGuest) return t.skip('nameGuest is optional');
      await Promise.all([store.add(round('a', { name: '' })), store.nameGuest('a', 'Fox'), store.nameGuest('a', 'Elk')]);
      assert.deepEqual(await store.table('best', 5), [{ id: 'a', name: 'Fox', score: 3200, seconds: 20, at: NOON }]);
    });

    test('a table is as long as asked', async (t) => {
      const store = await open(t);
      for (const id of 'abc') await store.add(round(id));
      const lengths = [];
      for (const length of [0, -1, NaN, 2, 2.5, Infinity]) lengths.push((await store.table('best', length)).length);
      assert.deepEqual(lengths, [0, 0, 0, 2, 2, 3]);
      await assert.rejects(store.table('worst', 5), { code: 'invalid-option' });
    });

    test('figures start at nothing, and keep the last 20 rounds', async (t) => {
      const store = await open(t);
      assert.deepEqual(await store.stats('p1'), { played: 0, won: 0, streak: 0, bestStreak: 0, recent: [] });
      for (let at = 0; at < 23; at++) {
        await store.add(round(`r${at}`, { playerId: 'p1', at, guesses: misses(at), outcome: at === 20 ? 'lost' : 'won' }));
      }
      const recent = Array.from({ length: 20 }, (_, index) => ({ won: index !== 17, misses: index + 3 }));
      assert.deepEqual(await store.stats('p1'), { played: 23, won: 22, streak: 2, bestStreak: 20, recent });
    });

    test('tables and figures follow from the log, in whatever order it arrives', (t) =>
      fc.assert(
        fc.asyncProperty(anyLog, async (log) => {
          const store = await open(t);
          await Promise.all(log.map((result) => store.add(result)));
          const actual = { stats: await store.stats('p1') };
          for (const kind of ['best', 'latest', 'fastest']) actual[kind] = idsOf(await store.table(kind, 5));
          assert.deepEqual(actual, expectedOf(log));
        }),
        { seed: 1, numRuns: 25 },
      ));
  });
}
