// A text's entries: where they start, and what parts their cells.
import type { ListWarning } from '../warning.js';
import { declare } from './declare.js';
import type { Outline } from './outline.js';
import type { Given, Table } from './rows.js';
import { most, type Line } from './sample.js';
import { hasClearMark, type Separator } from './separators.js';
import { declareStrays } from './strays.js';
import { unwrap } from './unwrap.js';

/** What the top of a text shows. */
export interface Top {
  readonly separator?: Separator;
  readonly titleLines: number;
  /** Whether the first line below the title is known to be a table's header. */
  readonly isHeaded?: boolean;
}

export interface Page extends Top {
  readonly outline: Outline;
  readonly given: Given;
  /** The sample, without the title. */
  readonly lines: readonly Line[];
  readonly texts: readonly string[];
  /** The offset of the first entry or of the header. */
  readonly start: number;
  readonly warnings: readonly ListWarning[];
}

/** Commas, colons and brackets occur in names too, so more lines must have them than a dash or a tab. */
const COMMON_IN_NAMES = ',:(/ ';
const MIN_ROW_SHARE = { common: 0.5, rare: 0.3 };

export function toPage(outline: Outline, given: Given, top: Top): Page {
  const { titleLines, isHeaded } = top;
  const lines = outline.body.slice(titleLines);
  const titles = outline.body.slice(0, titleLines).map(({ text: title, place }): ListWarning => {
    const warning = { ...declare('line-dropped', unwrap(title), 'was read as a title'), line: outline.lineOf(place) };
    return isHeaded ? { ...warning, code: 'skipped' } : warning;
  });
  return {
    ...top,
    outline,
    given,
    lines,
    texts: lines.map((line) => line.text),
    start: titleLines ? (lines[0]?.place ?? 0) : 0,
    warnings: [...outline.warnings, ...titles],
  };
}

/** A page's table, with what was said of its title, its headings and its stray lines. */
export const withNotes = (page: Page, table: Table): Table => ({
  ...table,
  rows: page.given.format ? table.rows : declareStrays(table),
  warnings: [...page.warnings, ...(table.warnings ?? [])],
});

export const countRows = ({ split }: Separator, texts: readonly string[]): number =>
  texts.filter((text) => split(text).length > 1 || text.startsWith('|')).length;

/** Whether so many lines have the separator that it is no part of their spelling. */
export function areParted(separator: Separator, texts: readonly string[]): boolean {
  const { mark, isDelimiter, split } = separator;
  if (!isDelimiter && texts.every(hasClearMark)) return true;
  const count = countRows(separator, texts);
  const isMixed = !isDelimiter && most(texts, (text) => split(text).length > 1 || hasClearMark(text));
  const needed = COMMON_IN_NAMES.includes(mark) ? MIN_ROW_SHARE.common : MIN_ROW_SHARE.rare;
  return count > 1 && (isMixed || count >= texts.length * needed);
}
