// Reads and changes the log in IndexedDB. Each change is one transaction, so two tabs cannot overwrite each other.
import type { IDBPDatabase } from 'idb';
import { hash } from '../../random.js';
import { byTime, roundsOf, statsOf } from '../stats.js';
import { isInTable, TABLE_KINDS, topRows } from '../tables.js';
import type { Result } from '../types.js';
import { createStores, STORES, type ScoreSchema, type Writing } from './schema.js';

/** Part of the stored format, as `hash` is. */
const BUCKETS = 1024;
const BUCKETS_AT_ONCE = 32;

const bucketOf = (id: string): number => hash(id) % BUCKETS;

export const parseBucket = (json: string = '[]'): Result[] => JSON.parse(json) as Result[];

function groupBy<Key>(results: readonly Result[], keyOf: (result: Result) => Key): Map<Key, Result[]> {
  const groups = new Map<Key, Result[]>();
  for (const result of results) {
    const key = keyOf(result);
    if (!groups.get(key)?.push(result)) groups.set(key, [result]);
  }
  return groups;
}

/** Both lists as one. Of two items with the same id, the newer stays. */
function merge<Item extends { readonly id: string }>(older: readonly Item[], newer: readonly Item[]): Item[] {
  return [...new Map([...older, ...newer].map((item) => [item.id, item])).values()];
}

async function allOrNothing<Value>(tx: Writing, work: (tx: Writing) => Promise<Value>): Promise<Value> {
  try {
    return (await Promise.all([work(tx), tx.done]))[0];
  } catch (error) {
    // A failed request has aborted it already; a throw of ours has not.
    if (!tx.error) tx.abort();
    throw error;
  }
}

/** All of `work` is stored, or none of it. */
export function write<Value>(db: IDBPDatabase<ScoreSchema>, work: (tx: Writing) => Promise<Value>): Promise<Value> {
  return allOrNothing(db.transaction(STORES, 'readwrite'), work);
}

/** Makes a new database, or moves the results of version 1 into buckets. If that fails, version 1 stays as it was. */
export function upgrade(db: IDBPDatabase<ScoreSchema>, upgrading: Writing): Promise<void> {
  return allOrNothing(upgrading, async (tx) => {
    createStores(db);
    if (!db.objectStoreNames.contains('results')) return;
    const results = (await tx.objectStore('results').getAll()).map(({ result }) => result);
    db.deleteObjectStore('results');
    await putResults(tx, results);
  });
}

export async function allResults(tx: Writing): Promise<Result[]> {
  return (await tx.objectStore('log').getAll()).flatMap((json) => parseBucket(json));
}

export async function findResult(tx: Writing, id: string): Promise<Result | undefined> {
  return parseBucket(await tx.objectStore('log').get(bucketOf(id))).find((result) => result.id === id);
}

/** Writes results to the log and the tables, in place of any with the same ids. */
export async function putResults(tx: Writing, results: readonly Result[], onProgress?: (share: number) => void): Promise<void> {
  const log = tx.objectStore('log');
  const buckets = [...groupBy(results, ({ id }) => bucketOf(id))];
  const putBucket = async ([key, added]: [number, Result[]]): Promise<number> =>
    log.put(JSON.stringify(merge(parseBucket(await log.get(key)), added)), key);
  // In batches, between which the page can draw.
  for (let start = 0; start < buckets.length; start += BUCKETS_AT_ONCE) {
    onProgress?.(start / buckets.length);
    await Promise.all(buckets.slice(start, start + BUCKETS_AT_ONCE).map(putBucket));
  }

  const tables = tx.objectStore('tables');
  for (const kind of TABLE_KINDS) {
    const added = results.filter((result) => isInTable(kind, result));
    if (added.length) await tables.put(topRows(merge((await tables.get(kind)) ?? [], added), kind, Infinity), kind);
  }
}

/** Writes results whose ids are new, and counts them in their players' figures. */
export async function append(tx: Writing, results: readonly Result[], onProgress?: (share: number) => void): Promise<void> {
  await putResults(tx, results, onProgress);
  const summaries = tx.objectStore('summaries');
  let wholeLog: Result[] | undefined;
  for (const [playerId, added] of groupBy(results, (result) => result.playerId)) {
    if (playerId === undefined) continue;
    let rounds = roundsOf(added, playerId);
    if (!rounds.length) continue;
    let before = await summaries.get(playerId);
    const previous = before?.last;
    if (previous && rounds.some((round) => byTime(round, previous) < 0)) {
      // A round from the past can cut or lengthen any streak, so the player's rounds are counted again.
      rounds = roundsOf((wholeLog ??= await allResults(tx)), playerId);
      before = undefined;
    }
    const { id, at } = rounds.reduce((last, round) => (byTime(round, last) > 0 ? round : last));
    await summaries.put({ playerId, last: { id, at }, stats: statsOf(rounds, before?.stats) });
  }
}
