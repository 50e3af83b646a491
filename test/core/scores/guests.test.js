import 'fake-indexeddb/auto';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { IndexedDbStore, MemoryStore } from '../../../src/scores.ts';
import { round } from '../../support/store-contract.js';

const STORES = { MemoryStore: () => new MemoryStore(), IndexedDbStore: () => IndexedDbStore.open(crypto.randomUUID()) };
const names = async (store) => (await store.table('best', 5)).map(({ name }) => name);

for (const [kind, open] of Object.entries(STORES)) {
  test(`${kind} keeps a guest's name whichever export is imported first`, async () => {
    const store = await open();
    await store.add(round('a', { name: '' }));
    const before = await store.exportJson();
    await store.nameGuest('a', 'Fox');
    const after = await store.exportJson();
    assert.match(await store.exportCsv(), /,Fox,/);
    for (const [first, second] of [
      [before, after],
      [after, before],
      [after, after.replace('Fox', 'Elk')],
    ]) {
      const other = await open();
      await other.importJson(first);
      assert.deepEqual(await other.importJson(second), { players: 0, results: 0 });
      assert.deepEqual(await names(other), ['Fox']);
      assert.equal(await other.exportJson(), after);
    }
  });
}
