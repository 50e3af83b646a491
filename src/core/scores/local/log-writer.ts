// Changes to the IndexedDB log. Each is one transaction, which is what keeps two tabs apart.
import type { IDBPDatabase, IDBPTransaction } from 'idb';
import { isNameless, type GuestName } from '../guests.js';
import { byTime, roundsOf, statsOf } from '../stats.js';
import type { Result } from '../types.js';
import { toRecord, type ScoreSchema } from './schema.js';

const BATCH = 500;

type Writing = IDBPTransaction<ScoreSchema, ('players' | 'results' | 'summaries')[], 'readwrite'>;

/** All of `work` is stored, or none of it. */
export async function write<Value>(db: IDBPDatabase<ScoreSchema>, work: (tx: Writing) => Promise<Value>): Promise<Value> {
  const tx = db.transaction(['players', 'results', 'summaries'], 'readwrite');
  try {
    return (await Promise.all([work(tx), tx.done]))[0];
  } catch (error) {
    // A failed request has aborted it already; a throw of ours has not.
    if (!tx.error) tx.abort();
    throw error;
  }
}

async function updateSummary(tx: Writing, playerId: string, added: readonly Result[]): Promise<void> {
  let before = await tx.objectStore('summaries').get(playerId);
  let rounds = roundsOf(added, playerId);
  const previous = before?.last;
  if (previous && rounds.some((round) => byTime(round, previous) < 0)) {
    // A round from the past can cut or lengthen any streak, so the player's log is read again.
    const log = (await tx.objectStore('results').index('roundOf').getAll(playerId)).map(({ result }) => result);
    rounds = roundsOf(log, playerId);
    before = undefined;
  }
  const { id, at } = rounds.reduce((last, round) => (byTime(round, last) > 0 ? round : last));
  await tx.objectStore('summaries').put({ playerId, last: { id, at }, stats: statsOf(rounds, before?.stats) });
}

export async function giveName(tx: Writing, { id, name }: GuestName): Promise<void> {
  const log = tx.objectStore('results');
  const record = await log.get(id);
  if (record && isNameless(record.result)) await log.put(toRecord({ ...record.result, name }));
}

/** Appends results whose ids are new. */
export async function append(tx: Writing, results: readonly Result[], onProgress?: (share: number) => void): Promise<void> {
  const records = results.map(toRecord);
  const log = tx.objectStore('results');
  // In batches, between which the page can draw.
  for (let start = 0; start < records.length; start += BATCH) {
    onProgress?.(start / records.length);
    await Promise.all(records.slice(start, start + BATCH).map(async (record) => log.add(record)));
  }

  const byPlayer = new Map<string, Result[]>();
  for (const { result, roundOf } of records) {
    if (!roundOf) continue;
    const rounds = byPlayer.get(roundOf) ?? [];
    rounds.push(result);
    byPlayer.set(roundOf, rounds);
  }
  for (const [playerId, rounds] of byPlayer) await updateSummary(tx, playerId, rounds);
}
