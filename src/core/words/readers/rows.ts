// What the steps of reading hand to each other.
import type { Entries } from '../entries.js';
import type { ListFormat, ReadingOptions } from '../reading.js';
import type { ListWarning } from '../warning.js';
import type { Kind } from './column-names.js';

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
  readonly sample: readonly Cells[];
  readonly header?: Cells;
  /** What the format says of each column. By default the header's names decide. */
  readonly kinds?: readonly (Kind | undefined)[];
  readonly locale?: string;
  readonly warnings?: readonly ListWarning[];
}

/** The caller's options once they are checked, with `separator` as the mark itself. */
export interface Given extends ReadingOptions {
  readonly format?: ListFormat;
  readonly locale?: string;
  /** The address of the file. */
  readonly base?: string;
  /** Set where a document marks its first row as a header. */
  readonly hasHeader?: boolean;
}

export const toRow = (row: Row | string): Row => (typeof row === 'string' ? { cells: [row] } : row);

export const cellsOf = (row: Row | string): Cells => toRow(row).cells;
