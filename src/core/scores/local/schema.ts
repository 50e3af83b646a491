// How scores lie in IndexedDB.
import type { DBSchema, IDBPDatabase } from 'idb';
import type { Moment } from '../stats.js';
import { sortKey, TABLE_KINDS, type SortKey } from '../tables.js';
import type { PlayerStats, Result, TableKind } from '../types.js';
import type { Account } from './types.js';

/** A result and its index keys. An index leaves out a record that lacks its key, so each holds exactly one table. */
export interface LogRecord extends Partial<Record<TableKind, SortKey>> {
  readonly result: Result;
  /** The player's id, if this is a round. */
  roundOf?: string;
}

/** A player's figures up to their last round, so that showing them reads one record however long the log is. */
export interface Summary {
  readonly playerId: string;
  readonly last: Moment;
  readonly stats: PlayerStats;
}

export interface ScoreSchema extends DBSchema {
  players: { key: string; value: Account };
  results: { key: string; value: LogRecord; indexes: Record<TableKind, SortKey> & { roundOf: string } };
  summaries: { key: string; value: Summary };
}

export function createSchema(db: IDBPDatabase<ScoreSchema>): void {
  db.createObjectStore('players', { keyPath: 'email' });
  db.createObjectStore('summaries', { keyPath: 'playerId' });
  const results = db.createObjectStore('results', { keyPath: 'result.id' });
  for (const index of [...TABLE_KINDS, 'roundOf'] as const) results.createIndex(index, index);
}

export function toRecord(result: Result): LogRecord {
  const record: LogRecord = { result };
  for (const kind of TABLE_KINDS) {
    const key = sortKey(kind, result);
    if (key) record[kind] = key;
  }
  if (result.kind === 'round' && result.playerId) record.roundOf = result.playerId;
  return record;
}
