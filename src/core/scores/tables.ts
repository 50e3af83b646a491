// Which results a table holds, and in what order.
import { invalidOption } from '../checks.js';
import { isOneOf } from './fields.js';
import type { Result, TableKind, TableRow } from './types.js';

export const TABLE_KINDS: readonly TableKind[] = ['best', 'latest', 'fastest'];
const MAX_TABLE_LENGTH = 1000;

/** As much of a result as the tables need. */
export type TableEntry = TableRow & Pick<Result, 'kind' | 'mode' | 'outcome'>;

/** A tie goes to the earlier result. */
const ORDERS: Readonly<Record<TableKind, (a: TableRow, b: TableRow) => number>> = {
  best: (a, b) => b.score - a.score || a.at - b.at,
  latest: (a, b) => b.at - a.at || b.score - a.score,
  fastest: (a, b) => a.seconds - b.seconds || a.at - b.at,
};

export function isInTable(table: TableKind, { kind, mode, outcome }: TableEntry): boolean {
  return outcome === 'won' && (table === 'fastest' ? kind === 'campaign-end' : kind === 'round' && mode === 'classic');
}

/** Whether a result stands in any table. */
export function isRanked(entry: TableEntry): boolean {
  return TABLE_KINDS.some((kind) => isInTable(kind, entry));
}

export function compareIds(a: { readonly id: string }, b: { readonly id: string }): number {
  return a.id < b.id ? -1 : Number(a.id > b.id);
}

export function checkTableKind(kind: unknown): TableKind {
  if (isOneOf(kind, TABLE_KINDS)) return kind;
  throw invalidOption('kind', kind, TABLE_KINDS.join(' or '));
}

/** The number of rows that a request for `length` gets at most. */
export function rowLimit(length: number): number {
  return length >= 1 ? Math.min(Math.floor(length), MAX_TABLE_LENGTH) : 0;
}

export function topRows(rows: readonly TableRow[], kind: TableKind, length: number): TableRow[] {
  const order = ORDERS[checkTableKind(kind)];
  const sorted = [...rows].sort((a, b) => order(a, b) || compareIds(a, b));
  return sorted.slice(0, rowLimit(length)).map(({ id, name, score, seconds, at }) => ({ id, name, score, seconds, at }));
}

export function tableOf(entries: Iterable<TableEntry>, kind: TableKind, length: number): TableRow[] {
  const rows = [...entries].filter((entry) => isInTable(kind, entry));
  return topRows(rows, kind, length);
}
