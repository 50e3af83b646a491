import type { ListWarning } from '../warning.js';

/** Cells. A row's place in `rows` is its line in the sheet; an empty row is `[]`. */
export interface TablePart {
  name?: string;
  rows: string[][];
  /** Set where the file itself says whether the first row names the columns. */
  header?: boolean;
}

/** Prose, written as Markdown: `# heading`, `- item`. */
export interface TextPart {
  name?: string;
  text: string;
}

export type Part = TablePart | TextPart;

/** A file that is not plain text, taken apart into cells and lines. */
export interface Document {
  locale?: string;
  parts: Part[];
  /** What the file holds but hides, and so is left out of `parts`. */
  warnings?: ListWarning[];
}
