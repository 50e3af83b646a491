// What the steps hand to each other.
import type { Entries } from '../entries.js';
import type { ColumnChoice, ListFormat } from '../reading.js';
import type { ListWarning } from '../warning.js';
import type { Kind } from './naming.js';

export type Cells = readonly string[];

export interface Row {
  readonly cells: Cells;
  /** From the heading above it. */
  readonly category?: string;
  readonly warning?: ListWarning;
}

/** A file as rows, before any column has a role. A row that is a string is one word. */
export interface Table {
  readonly format: ListFormat;
  readonly rows: Entries<Row | string>;
  /** Some of the rows. */
  readonly sample: readonly Cells[];
  readonly header?: Cells;
  /** What the shape says of each column. By default the header's names decide. */
  readonly kinds?: readonly (Kind | undefined)[];
  readonly locale?: string;
  readonly warnings?: readonly ListWarning[];
}

/** What the caller has settled. */
export interface Given {
  readonly format?: ListFormat;
  readonly columns?: ColumnChoice;
  readonly delimiter?: string;
  /** Whether the first row is a header, where the file says so. */
  readonly header?: boolean;
}

export const toRow = (row: Row | string): Row => (typeof row === 'string' ? { cells: [row] } : row);

export const cellsOf = (row: Row | string): Cells => toRow(row).cells;
