import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { folderWith, host, visit } from '../support/browser.js';
import { scoresSite } from '../support/sheet/bundle.js';
import { idsOf, round } from '../support/store-contract.js';

const site = await host(folderWith(scoresSite()));

const openStore = (page) => page.evaluate(async () => void (window.store = await window.Scores.IndexedDbStore.open()));

async function twoTabs() {
  const first = await visit(site);
  const second = await first.context().newPage();
  await second.goto(site);
  await Promise.all([first, second].map(openStore));
  return [first, second];
}

/** The value of a call to the page's store, or the code of its error. */
const call = (page, method, ...args) =>
  page.evaluate(([method, args]) => window.store[method](...args).catch(({ code }) => code), [method, args]);

test('two tabs that write at once lose nothing and double nothing', async () => {
  const tabs = await twoTabs();
  const signUps = await Promise.all(
    tabs.map((tab, side) => {
      const results = Array.from({ length: 40 }, (_, at) =>
        round(at % 2 ? `both${at}` : `tab${side}-${at}`, { at, playerId: 'p1' }),
      );
      return tab.evaluate(async (results) => {
        const outcomes = [];
        for (const result of results) {
          outcomes.push(
            await window.store.signUp('Owl', `${result.at}@example.org`).then(
              () => 'new',
              ({ code }) => code,
            ),
          );
          await window.store.add(result);
        }
        return outcomes;
      }, results);
    }),
  );
  for (const [index, outcome] of signUps[0].entries())
    assert.deepEqual([outcome, signUps[1][index]].sort(), ['email-taken', 'new']);
  await tabs[0].reload();
  await openStore(tabs[0]);
  assert.equal((await call(tabs[0], 'table', 'best', 100)).length, 60);
  assert.equal((await call(tabs[0], 'stats', 'p1')).won, 60);
});

test('of two tabs that name one guest at once, one name stands through a reload', async () => {
  const tabs = await twoTabs();
  await call(tabs[0], 'add', round('a', { name: '' }));
  const names = ['Fox', 'Elk'];
  assert.deepEqual(await Promise.all(tabs.map((tab, side) => call(tab, 'nameGuest', 'a', names[side]))), ['saved', 'saved']);
  const [{ name }] = await call(tabs[1], 'table', 'best', 5);
  assert.ok(names.includes(name));
  await tabs[0].reload();
  await openStore(tabs[0]);
  await call(tabs[0], 'nameGuest', 'a', 'Owl');
  assert.equal((await call(tabs[0], 'table', 'best', 5))[0].name, name);
});

test('an import that storage refuses halfway leaves nothing', async () => {
  const page = await visit(site);
  await openStore(page);
  const empty = await call(page, 'exportJson');
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (this.name === 'tables') throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, args);
    };
  });
  const players = [{ id: 'p1', name: 'Owl', email: 'owl@example.org' }];
  const file = JSON.stringify({ ...JSON.parse(empty), players, results: [round('a'), round('b')] });
  assert.equal(await call(page, 'importJson', file), 'unavailable');
  assert.equal(await call(page, 'exportJson'), empty);
});

test("version 1's database is kept if storage refuses its migration, and opens whole when there is room", async () => {
  const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/scores-${name}-v1.json`, 'utf8'));
  const page = await visit(site);
  await page.evaluate(async ({ stores }) => {
    const opening = indexedDB.open('hangman-elements', 1);
    opening.onupgradeneeded = () => {
      for (const [name, { keyPath, records }] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(name, { keyPath });
        for (const [, value] of records) store.add(value);
      }
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  }, fixture('database'));
  await assert.rejects(openStore(page), /blocked or full/);
  await page.reload();
  await openStore(page);
  assert.deepEqual(JSON.parse(await call(page, 'exportJson')), fixture('export'));
});

test('tables and figures read one record each', async () => {
  const page = await visit(site);
  await openStore(page);
  const results = Array.from({ length: 300 }, (_, at) => round(`r${at}`, { at, playerId: 'p1' }));
  await call(page, 'importJson', JSON.stringify({ ...JSON.parse(await call(page, 'exportJson')), results }));
  const read = await page.evaluate(async () => {
    let records = 0;
    for (const { prototype } of [IDBObjectStore, IDBIndex]) {
      for (const method of ['get', 'getAll', 'openCursor']) {
        const original = prototype[method];
        prototype[method] = function (...args) {
          const request = original.apply(this, args);
          request.addEventListener('success', () => (records += method === 'getAll' ? request.result.length : 1));
          return request;
        };
      }
    }
    await Promise.all([window.store.table('best', 5), window.store.table('latest', 5), window.store.stats('p1')]);
    return records;
  });
  assert.equal(read, 3);
});

test('it gives way to a newer version in another tab, and leaves its data alone', async () => {
  const [old, newer] = await twoTabs();
  await call(old, 'add', round('a'));
  await newer.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('hangman-elements', 3).onsuccess = ({ target }) => resolve(void (window.db = target.result));
      }),
  );
  assert.equal(await call(old, 'add', round('b')), 'unavailable');
  await old.reload();
  await assert.rejects(openStore(old), /newer version/);
  const buckets = await newer.evaluate(
    () =>
      new Promise((resolve) => {
        window.db.transaction('log').objectStore('log').getAll().onsuccess = ({ target }) => resolve(target.result);
      }),
  );
  assert.deepEqual(idsOf(buckets.flatMap((json) => JSON.parse(json))), ['a']);
});

test('it starts afresh when another tab deletes the database', async () => {
  const [page, other] = await twoTabs();
  await call(page, 'add', round('a'));
  await other.evaluate(
    () => new Promise((resolve) => (indexedDB.deleteDatabase('hangman-elements').onsuccess = () => resolve())),
  );
  assert.equal(await call(page, 'add', round('b')), 'saved');
  assert.equal((await call(page, 'table', 'best', 5)).length, 1);
});

test('blocked storage is unavailable', async () => {
  const frame = (await visit(`${site}blocked.html`)).frames()[1];
  assert.equal(await frame.evaluate(() => window.Scores.IndexedDbStore.open().catch(({ code }) => code)), 'unavailable');
});
