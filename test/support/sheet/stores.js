import { IDBFactory } from 'fake-indexeddb';
import { SheetStore } from '../../../src/scores.ts';
import { startSheet } from './server.js';

export const QUICK = { firstRetry: 5, slowestRetry: 20 };
/** No retry comes by itself, and no request is tried twice. */
export const NO_RETRY = { firstRetry: 1e6, slowestRetry: 1e6 };

/** A sheet and an empty browser. Each `open` is a tab or a visit. */
export async function start(t, options) {
  globalThis.indexedDB = new IDBFactory();
  const sheet = await startSheet(options);
  const stores = [];
  t.after(() => {
    for (const store of stores) store.close();
    sheet.close();
  });
  const open = (timing = QUICK, classCode) =>
    stores[stores.push(new SheetStore(sheet.url, { classCode, timing: { patience: 30_000, ...timing } })) - 1];
  return { sheet, open, logged: () => sheet.rows('History').map((row) => row['Result id']) };
}

/** The next `count` things that `onSettled` tells. */
export function settled(store, count = 1) {
  const told = [];
  return new Promise((resolve) => store.onSettled((...news) => told.push(news.join(' ')) === count && resolve(told)));
}
