import 'fake-indexeddb/auto';
import { IndexedDbStore, MemoryStore, SheetStore } from '../../../src/scores.ts';
import { startSheet } from '../../support/sheet/server.js';
import { storeContract } from '../../support/store-contract.js';

storeContract('MemoryStore', () => new MemoryStore());

storeContract('IndexedDbStore', () => IndexedDbStore.open(crypto.randomUUID()));

storeContract('SheetStore', async (t) => {
  const sheet = await startSheet({ classCode: '007' });
  // A busy machine must not turn 'saved' into 'waiting'.
  const store = new SheetStore(sheet.url, { classCode: '007', timing: { patience: 30_000 } });
  t.after(() => {
    store.close();
    sheet.close();
  });
  return store;
});
