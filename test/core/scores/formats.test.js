// The fixtures are what each version left on people's devices and sheets. They must stay readable: never edit them.
import 'fake-indexeddb/auto';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { openDB } from 'idb';
import { IndexedDbStore, MemoryStore, SheetStore } from '../../../src/scores.ts';
import { startSheet } from '../../support/sheet/server.js';
import { newTab } from '../../support/sheet/spreadsheet.js';
import { idsOf, NOON, round } from '../../support/store-contract.js';

const fixture = (name, version = 1) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/scores-${name}-v${version}.json`, import.meta.url), 'utf8'));
const backup = fixture('export');

async function restoreDatabase(name, { version, stores }) {
  const upgrade = (db) => {
    for (const [storeName, { keyPath, indexes, records }] of Object.entries(stores)) {
      const store = db.createObjectStore(storeName, { keyPath });
      for (const [index, path] of Object.entries(indexes)) store.createIndex(index, path);
      for (const [key, value] of records) store.add(value, keyPath ? undefined : key);
    }
  };
  (await openDB(name, version, { upgrade })).close();
}

async function dumpDatabase(name) {
  const db = await openDB(name);
  const stores = {};
  for (const storeName of db.objectStoreNames) {
    const { store } = db.transaction(storeName);
    const indexes = Object.fromEntries(Array.from(store.indexNames, (index) => [index, store.index(index).keyPath]));
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    stores[storeName] = { keyPath: store.keyPath, indexes, records: keys.map((key, index) => [key, values[index]]) };
  }
  db.close();
  return { version: db.version, stores };
}

/** Every fixture holds the same player and results. */
async function assertHoldsFixture(store, code) {
  assert.deepEqual(await store.signIn('owl@example.org', code), { id: 'p1', name: '007', ...(code && { code }) });
  assert.deepEqual(await store.table('best', 5), [
    { id: 'r1', name: '007', score: 3500, seconds: 4, at: NOON },
    { id: 'r2', name: '=1+1', score: 3200, seconds: 20, at: NOON + 1000 },
  ]);
  assert.deepEqual(idsOf(await store.table('fastest', 5)), ['r5']);
  await store.add(round('new', { playerId: 'p1', at: NOON + 9000 }));
  const recent = [
    { won: true, misses: 1 },
    { won: false, misses: 0 },
    { won: true, misses: 0 },
  ];
  assert.deepEqual(await store.stats('p1'), { played: 3, won: 2, streak: 1, bestStreak: 1, recent });
}

async function openSheet(t) {
  const sheet = await startSheet();
  t.after(sheet.close);
  const open = () => {
    const store = new SheetStore(sheet.url, { timing: { patience: 30_000 } });
    t.after(() => store.close());
    return store;
  };
  return { sheet, open };
}

test('the export is read, and written the same', async () => {
  const store = new MemoryStore();
  await store.importJson(JSON.stringify(backup));
  assert.deepEqual(JSON.parse(await store.exportJson()), backup);
  await assertHoldsFixture(store);
});

test('each version of the database is read, and the newest is written the same', async () => {
  for (const version of [1, 2]) {
    await restoreDatabase(`v${version}`, fixture('database', version));
    const store = await IndexedDbStore.open(`v${version}`);
    assert.deepEqual(await dumpDatabase(`v${version}`), fixture('database', 2));
    await assertHoldsFixture(store);
  }
  await (await IndexedDbStore.open('fresh')).importJson(JSON.stringify(backup));
  assert.deepEqual(await dumpDatabase('fresh'), fixture('database', 2));
});

test('the outbox is sent, and its sign-up keeps its id', async (t) => {
  const { sheet, open } = await openSheet(t);
  const name = `hangman-elements-outbox ${sheet.url}`;
  await restoreDatabase(name, fixture('outbox'));
  const store = open();
  await new Promise((resolve) => store.onSettled((id) => id === 'r5' && resolve()));
  await assertHoldsFixture(store, (await store.signUp('007', 'owl@example.org')).code);
  assert.deepEqual(
    Object.values((await dumpDatabase(name)).stores).flatMap(({ records }) => records),
    [],
  );
});

function restoreTabs(sheet, tabs) {
  for (const [name, rows] of Object.entries(tabs)) {
    const cells = rows.map((row) => row.map((cell) => (cell.date ? new Date(cell.date) : cell)));
    sheet.tabs.set(name, { ...newTab(name, cells), maxColumns: rows[0].length });
  }
}

test("the sheet's rows are read, and its player gets a code", async (t) => {
  const { sheet, open } = await openSheet(t);
  restoreTabs(sheet, fixture('sheet'));
  sheet.run('setup');
  await assertHoldsFixture(open(), sheet.rows('Players')[0]['Player code']);
});

test("a player's code is read from the sheet and from the device", async (t) => {
  const { sheet, open } = await openSheet(t);
  restoreTabs(sheet, { ...fixture('sheet'), Players: fixture('players-tab', 2) });
  await restoreDatabase(`hangman-elements-codes ${sheet.url}`, fixture('codes'));
  assert.equal((await open().signIn('owl@example.org')).id, 'p1');
  await assertHoldsFixture(open(), '0482-9173');
});

test("the sheet's rows are written the same", async (t) => {
  const { sheet } = await openSheet(t);
  sheet.post({ action: 'signUp', ...backup.players[0] });
  sheet.post({ action: 'add', results: backup.results });
  const expected = { ...fixture('sheet'), Players: fixture('players-tab', 2) };
  expected.Players[1][4] = sheet.rows('Players')[0]['Player code'];
  expected.Players[1][3].date = sheet.rows('Players')[0]['Signed up'].toISOString();
  for (const [name, rows] of Object.entries(expected)) {
    const written = sheet.tabs
      .get(name)
      .rows.map((row) => row.map((cell) => (cell instanceof Date ? { date: cell.toISOString() } : cell)));
    assert.deepEqual(written, rows);
  }
});

test('waiting names are sent, and written the same', async (t) => {
  const { sheet, open } = await openSheet(t);
  const name = `hangman-elements-names ${sheet.url}`;
  sheet.post({ action: 'add', results: [round('g1', { name: '' })] });
  await restoreDatabase(name, fixture('names'));
  const store = open();
  await new Promise((resolve) => store.onSettled(resolve));
  assert.equal(sheet.rows('History')[0].Name, 'Fox');
  sheet.fault = () => 'html';
  await store.nameGuest('g1', 'Fox');
  assert.deepEqual(await dumpDatabase(name), fixture('names'));
});

test('waiting homework is sent, and its row is written the same', async (t) => {
  const { sheet, open } = await openSheet(t);
  await restoreDatabase(`hangman-elements-homework ${sheet.url}`, fixture('homework'));
  await new Promise((resolve) => open().onSettled(resolve));
  assert.deepEqual(JSON.parse(JSON.stringify(sheet.tabs.get('Homework').rows)), fixture('homework-tab'));
});
