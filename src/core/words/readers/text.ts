// Step 2 for what people type: a word on each line, perhaps with a hint. A text that may be more goes on to table.ts.
import { MAX_ENTRY_LENGTH } from '../../text.js';
import type { Reading } from '../reading.js';
import { lineEntries } from '../text-entries.js';
import { isParted, readLines, readPairs } from './lines.js';
import { basicKindOf, languageNamed } from './naming.js';
import { Outline } from './outline.js';
import { isDelimiter, MAX_ROWS_ABOVE_HEADER, toPage, type Page } from './page.js';
import type { Given, Table } from './rows.js';
import { columnOf, headOf, LEADING_LINES, most, repeats, share, widthOf, wordCount, type Line } from './sample.js';
import { markOf, strongMarkOf, typedSeparator } from './separators.js';
import { toReading } from './words.js';

export type TextReader = (file: string, given: Given) => Reading;

/** Quoted cells, Excel's `sep=`, a dictionary's length, a program's array, numbered columns, or items after a label or between semicolons. */
const HAS_CELLS =
  /(^|[,;\t])"|^sep=|^(?<![^])\d+\s*$|= ?\[|\S +\d+[.)]|^[^\s:]+( \S+)?:[^,;:\r\n]+[,;][^,;\r\n]+[,;]|^.+;.+\s*$(?![^])/im;

/** A label, a count or a dictionary's flags. */
const MAY_BE_FIELD = /^\S+ ?\d*:|^\W*[QA]\d*[.)]|\s\d[\d.,]*\s*$|^\s*\d+\s+\S+\s*$|\S\/[A-Z]/;

export const readPairsOrLines = (page: Page): Table =>
  page.separator && isParted(page) ? readPairs(page, page.separator) : readLines(page);

/** Whether a line that has a mark, and stands first or below a gap, names the column of words, or starts with a language. */
function mayBeHeader({ text }: Line, index: number, { body, gapAfter }: Outline): boolean {
  const mark = markOf(text);
  const above = body[index - 1];
  if (!mark || (above && markOf(above.text) && !gapAfter(above))) return false;
  const cells = typedSeparator(mark).split(text, Infinity);
  const [name = ''] = cells;
  // The look-up of languages is slow, so it is spared for "owl" and for phrases.
  return cells.some(basicKindOf) || (wordCount(name) <= 2 && !/^[a-z]{3}$/i.test(name.trim()) && !!languageNamed(name));
}

function mayBeTable(outline: Outline): boolean {
  const { body, text: file } = outline;
  if (HAS_CELLS.test(headOf(file)) || share(body, ({ text }) => MAY_BE_FIELD.test(text.trimStart())) >= 0.3) return true;
  const celled = body.filter(({ text }) => isDelimiter(markOf(text)) || text.length > MAX_ENTRY_LENGTH);
  // A comma or two in a long list are part of its words, as in "2,4-d".
  const areStray = body.length > LEADING_LINES && celled.length < 3 && !celled.some(({ text }) => strongMarkOf(text));
  return (
    (celled.length > 0 && !areStray) ||
    body.slice(0, MAX_ROWS_ABOVE_HEADER).some((line, index) => mayBeHeader(line, index, outline))
  );
}

/** Whether the left side may be numbers, questions, categories or another language than was asked for, or the right side files. */
function mayNeedRoles({ sample }: Table, { locale }: Given): boolean {
  const [words, hints] = [columnOf(sample, 0), columnOf(sample, 1)];
  const areLatin = (cells: string[]): boolean => most(cells, (cell) => /[a-z]/i.test(cell));
  if (!hints.length) return false;
  if (widthOf(sample) > 2 || repeats(words) || (locale && areLatin(words) !== areLatin(hints))) return true;
  return most(words, (word) => /[\d?？]|___/.test(word)) || most(hints, (hint) => /\.\w{3}/.test(hint));
}

/** The word is on the left, and its hint on the right. */
function readLeftToRight(table: Table, given: Given): Reading {
  const roles = (['word', 'hint'] as const).map((role, index) => ({ index, role, cells: columnOf(table.sample, index) }));
  return toReading(table, roles, given);
}

/** `undefined` if the text may be more than lines with hints, and there is no reader for `tables`. */
export function readText(file: string, given: Given, tables: TextReader): Reading;
export function readText(file: string, given: Given, tables?: TextReader): Reading | undefined;
export function readText(file: string, given: Given, tables?: TextReader): Reading | undefined {
  const { format, separator, columns, firstLine } = given;
  if (format === 'lines') return readLeftToRight({ format, rows: lineEntries(file, String), sample: [] }, given);
  const outline = (format ?? separator ?? columns ?? firstLine) ? undefined : new Outline(file, given);
  const table = outline && !mayBeTable(outline) && readPairsOrLines(toPage(outline, given, typedSeparator));
  return table && !mayNeedRoles(table, given) ? readLeftToRight(table, given) : tables?.(file, given);
}
