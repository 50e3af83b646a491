// Which results a table holds, and in what order.
import { invalidOption } from '../checks.js';
import { isOneOf } from './fields.js';
import type { Result, TableKind, TableRow } from './types.js';

export const TABLE_KINDS: readonly TableKind[] = ['best', 'latest', 'fastest'];
const MAX_TABLE_LENGTH = 1000;

/** As much of a result as the tables need. */
export type TableEntry = TableRow & Pick<Result, 'kind' | 'mode' | 'outcome'>;

/** Lowest first, and then by id: the order of an IndexedDB index. */
export type SortKey = [number, number];

/** Where a result stands in a table, or `undefined` if it is not in it. A tie goes to the earlier. */
export function sortKey(table: TableKind, { kind, mode, outcome, score, seconds, at }: TableEntry): SortKey | undefined {
  if (outcome !== 'won') return undefined;
  if (table === 'fastest') return kind === 'campaign-end' ? [seconds, at] : undefined;
  if (kind !== 'round' || mode !== 'classic') return undefined;
  return table === 'best' ? [-score, at] : [-at, -score];
}

/** Whether a result stands in any table. */
export function isRanked(entry: TableEntry): boolean {
  return TABLE_KINDS.some((kind) => sortKey(kind, entry));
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

export function toRow({ id, name, score, seconds, at }: TableRow): TableRow {
  return { id, name, score, seconds, at };
}

export function tableOf(entries: Iterable<TableEntry>, kind: TableKind, length: number): TableRow[] {
  checkTableKind(kind);
  const ranked: { key: SortKey; entry: TableEntry }[] = [];
  for (const entry of entries) {
    const key = sortKey(kind, entry);
    if (key) ranked.push({ key, entry });
  }
  ranked.sort((a, b) => a.key[0] - b.key[0] || a.key[1] - b.key[1] || compareIds(a.entry, b.entry));
  return ranked.slice(0, rowLimit(length)).map(({ entry }) => toRow(entry));
}
