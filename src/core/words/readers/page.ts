// Where a text's entries start, and what parts their cells.
import { readNotation } from '../notation.js';
import type { ListWarning } from '../warning.js';
import { basicKindOf } from './naming.js';
import type { Outline } from './outline.js';
import type { Cells, Given, Row, Table } from './rows.js';
import { commonest, filled, most, startsLower, wordCount, type Line } from './sample.js';
import { DELIMITERS, markOf, strongMarkOf, type Separator } from './separators.js';
import { unwrap } from './unwrap.js';
import { warn } from './warnings.js';

export interface Page {
  readonly outline: Outline;
  readonly given: Given;
  /** The mark that most lines have, whether or not it parts them. */
  readonly separator?: Separator;
  readonly header?: Cells;
  /** The sample, without the title and the header. */
  readonly lines: readonly Line[];
  readonly texts: readonly string[];
  /** The offset from which entries are read. */
  readonly start: number;
  readonly warnings: readonly ListWarning[];
}

export interface Header {
  readonly index: number;
  readonly cells: Cells;
  readonly separator?: Separator;
  readonly isDoubtful?: boolean;
}

export type SeparatorFor = (mark: string) => Separator;

const MAX_TITLE_LINES = 4;
export const MAX_ROWS_ABOVE_HEADER = 10;

export const isDelimiter = (mark?: string): boolean => mark?.length === 1 && DELIMITERS.includes(mark);

export function allows({ format, separator }: Given, mark?: string): mark is string {
  if (!mark || separator === 'none') return false;
  return format === 'pairs' ? !isDelimiter(mark) : (format !== 'table' && format !== 'columns') || isDelimiter(mark);
}

/** Three words or more in brackets, as in "owl (hunts at night)", or a change of script, as in "owl / сова". */
const HINT = /\((?:[^\s().,]+ ){2}[^(),]+\)$|[a-z] \/ [^\P{L}\p{sc=Latn}]|[^\P{L}\p{sc=Latn}] \/ [a-z]/u;

/** A line without the marks of its notation, where that was asked for, so that they are not taken for a hint's. */
export function withoutNotation(line: string, { notation }: Given): string {
  if (!notation || strongMarkOf(line)) return line;
  const { text, accept = [] } = readNotation(line);
  // In "chat (m) cat", a hint follows the notation.
  return text === line || HINT.test(line) || /^(label|gap)$/.test(markOf(line) ?? '') ? line : [text, ...accept].join(' ');
}

/** The lines of a first block that an empty line sets apart, unless they read like the entries below. */
function countTitleLines({ body, gapAfter }: Outline, separator?: Separator): number {
  const count = body.slice(0, MAX_TITLE_LINES).findIndex(gapAfter) + 1;
  const [titles, rest] = [body.slice(0, count), body.slice(count)];
  const isRow = ({ text }: Line): boolean => filled(separator?.split(text) ?? []).length > 1;
  const areRows = most(rest, isRow);
  if (titles.some(({ text }) => startsLower(text)) || (areRows && titles.some(isRow))) return 0;
  if (!areRows && (rest.length <= count || most(rest.slice(0, -1), gapAfter))) return 0;
  const standsOut = areRows || most(rest, ({ text }) => startsLower(text));
  return titles.every(({ text }) => wordCount(text) > 1) || (count === 1 && standsOut) ? count : 0;
}

/** "Word" above a single column. "word" and "Term" are words themselves, unless a capital sets them off. */
function isColumnName([first, ...rest]: readonly Line[]): boolean {
  const name = unwrap(first?.text ?? '');
  if (!rest.length || startsLower(name) || markOf(name) || basicKindOf(name) !== 'word') return false;
  return rest.every(({ text }) => startsLower(text)) || (wordCount(name) === 1 && !/^(t[eé]rm|терм)/i.test(name));
}

/** `findHeader` looks among the lines that may stand above the entries. */
export function toPage(
  outline: Outline,
  given: Given,
  separatorFor: SeparatorFor,
  findHeader?: (lines: readonly Line[]) => Header | undefined,
): Page {
  const { body, lineOf } = outline;
  const { firstLine } = given;
  const above = firstLine ? body.filter(({ place }) => lineOf(place) < firstLine) : body.slice(0, MAX_ROWS_ABOVE_HEADER);
  const found = findHeader?.(above);
  const header = found?.cells;
  const marks = body.slice(firstLine ? above.length : 0).map(({ text }) => markOf(withoutNotation(text, given)));
  const mark = given.separator ?? commonest(marks.filter((each) => allows(given, each)));
  const separator = found ? found.separator : allows(given, mark) ? separatorFor(mark) : undefined;

  let titles = firstLine ? 0 : (found?.index ?? countTitleLines(outline, separator));
  if (!firstLine && !header && isColumnName(body.slice(titles))) titles++;
  const skipped = firstLine ? above.length : titles + Number(!!header);
  const lines = body.slice(skipped);
  const warnings = body
    .slice(0, titles + Number(!firstLine && !!found?.isDoubtful))
    .map(({ text, place }, index): ListWarning => {
      const line = lineOf(place);
      const [reason, what] = index < titles ? (['line-dropped', 'title'] as const) : (['header', 'header'] as const);
      return { ...warn(reason, unwrap(text), `was read as a ${what}`, `To play it, set first-line="${line}".`), line };
    });
  const start = skipped ? (body[skipped - 1]?.place ?? 0) + 1 : 0;
  return { outline, given, separator, header, lines, texts: lines.map(({ text }) => text), start, warnings };
}

/** A page as one row for each line. */
export function readRows(
  page: Page,
  format: Table['format'],
  read: (line: string) => Row | string | undefined,
  notes: readonly ListWarning[] = [],
): Table {
  const { rows, warnings } = page.outline.read(page.start, read);
  const sample = page.texts.flatMap((text) => read(text) ?? []).map((row) => (typeof row === 'string' ? [row] : row.cells));
  return { format, rows, sample, header: page.header, warnings: [...warnings, ...page.warnings, ...notes] };
}
