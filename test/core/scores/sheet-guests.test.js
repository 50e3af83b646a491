import 'fake-indexeddb/auto';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FAULTS } from '../../support/sheet/server.js';
import { NO_RETRY, QUICK, settled, start } from '../../support/sheet/stores.js';
import { round } from '../../support/store-contract.js';

const WIN = round('a', { name: '' });

function assertNames(sheet, names) {
  for (const tab of ['History', 'Scores'])
    assert.deepEqual(
      sheet.rows(tab).map(({ Name }) => Name),
      names,
    );
}

test("a guest's win reaches the sheet at once, and its name follows", async (t) => {
  const { sheet, open } = await start(t);
  const store = open();
  assert.equal(await store.add(WIN), 'saved');
  assertNames(sheet, ['']);
  assert.equal(await store.nameGuest('a', '007'), 'saved');
  assertNames(sheet, ['007']);
});

for (const fault of FAULTS) {
  test(`after the fault ${fault}, a name waits through a reload`, async (t) => {
    const { sheet, open } = await start(t);
    const store = open({ ...NO_RETRY, ...(fault === 'silence' && { timeout: 500 }) });
    await store.add(WIN);
    sheet.fault = () => fault;
    assert.equal(await store.nameGuest('a', 'Fox'), 'waiting');
    assert.deepEqual(await store.pending(), { count: 1, cause: 'unavailable' });
    store.close();
    sheet.fault = undefined;
    assert.deepEqual(await settled(open()), ['a saved']);
    assertNames(sheet, ['Fox']);
  });
}

test('a name arrives although the nameless result got there unheard, and listeners are told once', async (t) => {
  const { sheet, open } = await start(t);
  const store = open(NO_RETRY);
  const news = settled(store);
  sheet.fault = ({ results }) => results?.length && 'lost-reply';
  assert.deepEqual([await store.add(WIN), await store.nameGuest('a', 'Fox')], ['waiting', 'waiting']);
  assertNames(sheet, ['']);
  sheet.fault = undefined;
  await store.add(round('b'));
  assert.deepEqual([await store.pending(), await news], [{ count: 0 }, ['a saved']]);
  assertNames(sheet, ['Fox', 'Owl']);
});

test('a name that cannot be sent holds up no result', async (t) => {
  const { sheet, open } = await start(t);
  const store = open(NO_RETRY);
  sheet.fault = ({ action }) => action === 'nameGuests' && 'html';
  await store.add(WIN);
  assert.deepEqual([await store.nameGuest('a', 'Fox'), await store.add(round('b'))], ['waiting', 'saved']);
});

for (const script of ['current', 'first']) {
  test(`a win that is named offline reaches the ${script} script on the next visit`, async (t) => {
    const { sheet, open } = await start(t, { script });
    const store = open(NO_RETRY);
    sheet.fault = () => 'html';
    await store.add(WIN);
    await store.nameGuest('a', 'Fox');
    await store.nameGuest('a', 'Elk');
    assert.deepEqual(await store.pending(), { count: 1, cause: 'unavailable' });
    store.close();
    sheet.fault = undefined;
    const next = open();
    assert.deepEqual([await settled(next), await next.pending()], [['a saved'], { count: 0 }]);
    assertNames(sheet, ['Fox']);
  });
}

test('for the first script a win waits for its name, and they travel together', async (t) => {
  const { sheet, open } = await start(t, { script: 'first' });
  const store = open();
  assert.equal(await store.add(WIN), 'waiting');
  await store.table('best', 5);
  assert.deepEqual(await store.pending(), { count: 1 });
  assert.equal(await store.nameGuest('a', 'Fox'), 'saved');
  assertNames(sheet, ['Fox']);
  assert.equal(await store.add(round('b', { name: '', outcome: 'lost' })), 'saved');
});

const RELEASES = {
  'its time is up': { hold: 50, release: (store) => store.pending().then(({ count }) => count && settled(store)) },
  'the next result comes': { release: (store) => store.add(round('b', { mode: 'duel' })) },
  'the page is next opened': { release: (store, open) => settled(open()) },
};

for (const [when, { hold = 1e6, release }] of Object.entries(RELEASES)) {
  test(`a held win goes when ${when}, and a name that is too late leaves nothing stuck`, async (t) => {
    const { sheet, open, logged } = await start(t, { script: 'first' });
    const store = open({ ...QUICK, hold });
    await store.add(WIN);
    await release(store, open);
    assert.equal(logged()[0], 'a');
    assert.deepEqual([await store.nameGuest('a', 'Fox'), await store.add(round('c'))], ['saved', 'saved']);
    assert.deepEqual([await store.pending(), sheet.rows('History')[0].Name], [{ count: 0 }, '']);
  });
}

test('a win is not held where closing the page would lose it', async (t) => {
  const { open } = await start(t, { script: 'first' });
  t.mock.method(indexedDB, 'open', () => {
    throw new DOMException('Blocked', 'SecurityError');
  });
  assert.equal(await open().add(WIN), 'saved');
});

test('a name does not stick when the first script is deployed again', async (t) => {
  const { sheet, open } = await start(t);
  const store = open();
  await store.add(WIN);
  sheet.deploy('first');
  const news = settled(store);
  await store.nameGuest('a', 'Fox');
  assert.deepEqual([await news, await store.pending()], [['a saved'], { count: 0 }]);
});
