import 'fake-indexeddb/auto';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { IDBFactory } from 'fake-indexeddb';
import { retryDelay, TIMING } from '../../../src/core/scores/sheet/timing.ts';
import { FAULTS } from '../../support/sheet/server.js';
import { NO_RETRY, QUICK, settled, start } from '../../support/sheet/stores.js';
import { idsOf, rejects, round } from '../../support/store-contract.js';

for (const fault of FAULTS) {
  test(`after the fault ${fault}, a result waits and then counts once`, async (t) => {
    const { sheet, open, logged } = await start(t);
    const faults = [fault, fault];
    sheet.fault = () => faults.pop();
    const store = open({ ...QUICK, ...(fault === 'silence' && { timeout: 500 }) });
    const news = settled(store);
    assert.equal(await store.add(round('a')), 'waiting');
    assert.deepEqual(await news, ['a saved']);
    assert.deepEqual([logged(), sheet.rows('Scores').length], [['a'], 1]);
  });
}

test('add does not wait for a silent sheet, and close ends what is under way', async (t) => {
  const { sheet, open } = await start(t);
  sheet.fault = () => 'silence';
  const store = open({ patience: 10, timeout: 1e6 });
  assert.equal(await store.add(round('a')), 'waiting');
  const table = store.table('best', 5);
  store.close();
  await rejects(table, 'unavailable');
  await rejects(store.signIn('owl@example.org'), 'unavailable', /closed/);
});

test('a wrong class code keeps results for a later visit, however many', async (t) => {
  const { open, logged } = await start(t, { classCode: 'oak' });
  const first = open(NO_RETRY, 'elm');
  const results = Array.from({ length: 45 }, (_, at) => round(`r${at}`, { at }));
  assert.deepEqual(await Promise.all(results.map((result) => first.add(result))), Array(45).fill('waiting'));
  await rejects(first.table('best', 5), 'wrong-class-code');
  first.close();
  await settled(open(QUICK, 'oak'), 45);
  assert.deepEqual(logged(), idsOf(results));
});

test("one sheet is not sent another's results", async (t) => {
  const [one, other] = [await start(t), await start(t)];
  one.sheet.fault = () => 'html';
  await one.open(NO_RETRY).add(round('a'));
  await other.open().add(round('b'));
  assert.deepEqual(other.logged(), ['b']);
});

test('a result that is refused for good holds up no other, and is not sent again', async (t) => {
  const { sheet, open, logged } = await start(t);
  // As if the script were stricter than the page.
  const { fetch } = globalThis;
  t.mock.method(globalThis, 'fetch', (url, init) =>
    fetch(url, { ...init, body: init.body.replaceAll('"lives":13', '"lives":-1') }),
  );
  const store = open(NO_RETRY);
  const news = settled(store);
  sheet.fault = () => 'html';
  assert.equal(await store.add(round('a', { lives: 13 })), 'waiting');
  sheet.fault = undefined;
  assert.equal(await store.add(round('b')), 'saved');
  assert.deepEqual(await news, ['a failed']);
  await rejects(store.add(round('c', { lives: 13 })), 'invalid-result');
  await open().add(round('d'));
  assert.deepEqual([logged(), idsOf(sheet.requests.at(-1).results)], [['b', 'd'], ['d']]);
});

test('a tab hears of its result even when another tab sent it', async (t) => {
  const { sheet, open, logged } = await start(t);
  const store = open(NO_RETRY);
  sheet.fault = () => 'html';
  await store.add(round('a'));
  sheet.fault = undefined;
  await settled(open());
  const news = settled(store);
  const unheard = t.mock.fn();
  store.onSettled(unheard)();
  await store.table('best', 5);
  assert.deepEqual([await news, logged(), unheard.mock.callCount()], [['a saved'], ['a'], 0]);
});

test('a sign-up whose reply was lost succeeds on retry, even after a reload', async (t) => {
  const { sheet, open } = await start(t);
  sheet.fault = () => 'lost-reply';
  await rejects(open().signUp('Owl', 'owl@example.org'), 'unavailable');
  assert.equal(sheet.requests.length, 3);
  sheet.fault = undefined;
  const store = open();
  const player = await store.signUp('Owl', 'OWL@example.org');
  assert.deepEqual(
    sheet.rows('Players').map((row) => row['Player id']),
    [player.id],
  );
  await rejects(store.signUp('Owl', 'owl@example.org'), 'email-taken');
});

test('a device needs the code once, and again when the teacher has changed it', async (t) => {
  const { sheet, open } = await start(t);
  const player = await open().signUp('Owl', 'owl@example.org');
  globalThis.indexedDB = new IDBFactory();
  await rejects(open().signIn('owl@example.org'), 'unknown-email');
  assert.deepEqual(await open().signIn('owl@example.org', player.code), player);
  await rejects(open().signIn('owl@example.org', '1'), 'unknown-email');
  assert.deepEqual(await open().signIn('owl@example.org', ' '), player);
  sheet.tabs.get('Players').rows[1][4] = '';
  await rejects(open().signIn('owl@example.org'), 'unknown-email');
  assert.notEqual((await open().signUp('Owl', 'owl@example.org')).id, player.id);
});

test('a script from before codes still signs players up and in', async (t) => {
  const { open } = await start(t, { script: 'first' });
  const player = await open().signUp('Owl', 'owl@example.org');
  assert.deepEqual(await open().signIn('owl@example.org'), { id: player.id, name: 'Owl' });
  await rejects(open().signUp('Fox', 'owl@example.org'), 'email-taken');
});

test('figures count waiting rounds, and none twice', async (t) => {
  const { sheet, open, logged } = await start(t);
  const store = open(NO_RETRY);
  await store.add(round('saved', { playerId: 'p1', at: 1 }));
  sheet.fault = () => 'lost-reply';
  await store.add(round('both', { playerId: 'p1', at: 3 }));
  sheet.fault = ({ action }) => action === 'add' && 'html';
  await store.add(round('late', { playerId: 'p1', at: 2, outcome: 'lost' }));
  await store.add(round('other', { playerId: 'p2' }));
  const { played, won, bestStreak } = await store.stats('p1');
  assert.deepEqual([logged(), played, won, bestStreak], [['saved', 'both'], 3, 2, 1]);
});

test('an answer of the wrong shape is not believed', async (t) => {
  const { open } = await start(t);
  const store = open(NO_RETRY);
  for (const reply of [null, { ok: true }, { ok: true, value: [{}] }, { ok: false, code: 'other', message: 'x' }]) {
    t.mock.method(globalThis, 'fetch', async () => Response.json(reply));
    assert.equal(await store.add(round('a')), 'waiting');
    for (const ask of [() => store.table('best', 5), () => store.stats('p1'), () => store.signIn('owl@example.org')]) {
      await rejects(ask(), 'unavailable', /unexpected/);
    }
    t.mock.restoreAll();
  }
});

test('the back-off doubles up to a minute, and half of it is chance', (t) => {
  const delays = (chance) => {
    t.mock.method(Math, 'random', () => chance);
    const list = [1, 2, 3, 7, 5000].map((failures) => retryDelay(failures, TIMING));
    t.mock.restoreAll();
    return list;
  };
  assert.deepEqual(delays(0), [500, 1000, 2000, 30_000, 30_000]);
  assert.deepEqual(delays(1), [1000, 2000, 4000, 60_000, 60_000]);
});
