import type { Entries } from './entries.js';
import type { ListWarning } from './warning.js';

export const FORMATS = ['lines', 'pairs', 'counts', 'hunspell', 'inline', 'table', 'columns', 'anki', 'json', 'kvtml'] as const;

export type ListFormat = (typeof FORMATS)[number];

/** `csv` and `tsv` are other names for `table`. */
export type FormatOption = ListFormat | 'csv' | 'tsv';

/** Each column by its header's text or JSON key, or by its number from 1. A column that is left out is not read. */
export interface ColumnChoice {
  readonly word: string | number;
  readonly hint?: string | number;
  readonly category?: string | number;
  readonly image?: string | number;
  readonly audio?: string | number;
}

/** What a column holds. */
export type Role = keyof ColumnChoice;

export interface ColumnLayout {
  readonly header?: string;
  /** Absent where the column is not read. */
  readonly role?: Role;
  /** Its first few cells. */
  readonly samples: readonly string[];
}

/** What a reader makes of a file. */
export interface Reading<Format extends string = ListFormat> {
  readonly format: Format;
  readonly entries: Entries;
  readonly locale?: string;
  readonly warnings?: readonly ListWarning[];
  readonly layout?: readonly ColumnLayout[];
}
