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
  /** What the header or the shape says of each column. */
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

/** One way to write a list. */
export interface Shape<Input> {
  /** The values of the `format` option that allow it. */
  readonly formats: readonly ListFormat[];
  readonly detect: (input: Input) => boolean;
  readonly read: (input: Input) => Table;
}

/** The first shape that fits. With a stated format, the last of that format is taken whether or not it fits. */
export function pickShape<Input>(shapes: readonly Shape<Input>[], input: Input, format?: ListFormat): Shape<Input> | undefined {
  const allowed = shapes.filter(({ formats }) => !format || formats.includes(format));
  return allowed.find(({ detect }) => detect(input)) ?? (format && allowed.at(-1));
}

const MAX_SUBJECT_LENGTH = 40;

/** Says what was done with `text`, and how to have it otherwise. */
export function declare(reason: ListWarning['reason'], text: string, outcome: string, line?: number): ListWarning {
  const subject = text.trim().slice(0, MAX_SUBJECT_LENGTH);
  const code = reason === 'column-dropped' ? 'skipped' : 'guessed';
  return { code, ...(line && { line }), reason, subject, message: `"${subject}" ${outcome}` };
}

export const USE_COLUMNS = 'To choose otherwise, add a header such as "word,hint", or set columns.';
export const USE_LINES = 'Use format="lines" to keep each line whole.';
