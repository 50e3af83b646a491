import type { Entries } from './entries.js';
import type { ListWarning } from './warning.js';

export const FORMATS = [
  'lines',
  'pairs',
  'alternating',
  'blocks',
  'counts',
  'hunspell',
  'inline',
  'table',
  'columns',
  'anki',
  'json',
  'kvtml',
] as const;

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
  readonly accept?: string | number;
  readonly note?: string | number;
}

export const HEADING_STYLES = ['capitals', 'blocks', 'unindented', 'alone', 'none'] as const;

/** Lines in capitals, the first of each block, those not indented, those with no hint beside them, or no line at all. */
export type HeadingStyle = (typeof HEADING_STYLES)[number];

/** How to read a file, where it does not say so itself. */
export interface ReadingOptions {
  /** By default the content decides. */
  readonly format?: FormatOption;
  /** Which column or JSON key holds what. By default the header decides, and otherwise the word is on the left. */
  readonly columns?: ColumnChoice;
  /** The mark between a word and its hint, or `tab`, `space`, `script` for a change of script, or `none`. */
  readonly separator?: string;
  /** The number of the line where the words start. With 1, no line is a title or a header. */
  readonly firstLine?: number;
  /** Which lines name a category although they have no mark. */
  readonly headings?: HeadingStyle;
  /** Whether each word goes through `readNotation`. Its brackets and slashes then start no hint. */
  readonly notation?: boolean;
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
