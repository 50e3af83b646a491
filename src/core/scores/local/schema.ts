// The layout of scores in IndexedDB.
import type { DBSchema, IDBPDatabase, IDBPTransaction } from 'idb';
import type { Moment } from '../stats.js';
import type { PlayerStats, Result, TableKind, TableRow } from '../types.js';
import type { Account } from './types.js';

export const VERSION = 2;
export const STORES = ['players', 'log', 'tables', 'summaries'] as const;

/** A player's figures up to their last round, so that showing them reads one record however long the log is. */
export interface Summary {
  readonly playerId: string;
  readonly last: Moment;
  readonly stats: PlayerStats;
}

export interface ScoreSchema extends DBSchema {
  players: { key: string; value: Account };
  /** A bucket of results, as a JSON array. IndexedDB's time goes by the record, so one for each result makes an import slow. */
  log: { key: number; value: string };
  /** The top rows of each table, in order. */
  tables: { key: TableKind; value: TableRow[] };
  summaries: { key: string; value: Summary };
  /** Only in version 1. */
  results: { key: string; value: { readonly result: Result } };
}

export type Writing = IDBPTransaction<ScoreSchema, ArrayLike<(typeof STORES)[number] | 'results'>, 'readwrite' | 'versionchange'>;

/** Makes the stores that are missing. */
export function createStores(db: IDBPDatabase<ScoreSchema>): void {
  const keyPaths = { players: 'email', log: null, tables: null, summaries: 'playerId' };
  for (const name of STORES) if (!db.objectStoreNames.contains(name)) db.createObjectStore(name, { keyPath: keyPaths[name] });
}
