// Step 2: text to rows, in the format that the caller or the file states.
import { MAX_ENTRY_LENGTH } from '../../text.js';
import { lineEntries } from '../text-entries.js';
import { isParted, readLines, readPairs } from './lines.js';
import { Outline } from './outline.js';
import { isDelimiter, toPage, type Page } from './page.js';
import type { Given, Table } from './rows.js';
import { headOf, LEADING_LINES, share } from './sample.js';
import { markOf, strongMarkOf, typedSeparator } from './separators.js';

export type TextReader = (file: string, given: Given) => Table;

/** Quoted cells, Excel's `sep=`, a dictionary's length, a program's array, numbered columns, or items after a label or between semicolons. */
const HAS_CELLS =
  /(^|[,;\t])"|^sep=|^(?<![^])\d+\s*$|= ?\[|\S +\d+[.)]|^[^\s:]+( \S+)?:[^,;:\r\n]+[,;][^,;\r\n]+[,;]|^.+;.+\s*$(?![^])/im;

/** A label, a count or a dictionary's flags. */
const MAY_BE_FIELD = /^\S+ ?\d*:|^\W*[QA]\d*[.)]|\s\d[\d.,]*\s*$|^\s*\d+\s+\S+\s*$|\S\/[A-Z]/;

export const readPairsOrLines = (page: Page): Table =>
  page.separator && isParted(page) ? readPairs(page, page.separator) : readLines(page);

/** `undefined` if the text may be more than lines with hints, and there is no reader for `tables`. */
export function readText(file: string, given: Given, tables: TextReader): Table;
export function readText(file: string, given: Given, tables?: TextReader): Table | undefined;
export function readText(file: string, given: Given, tables?: TextReader): Table | undefined {
  const { format, separator } = given;
  if (format === 'lines') return { format, rows: lineEntries(file, String), sample: [], kinds: ['word'] };
  const outline = new Outline(file, given);
  const hasCells = ({ text }: { text: string }): boolean => isDelimiter(markOf(text)) || text.length > MAX_ENTRY_LENGTH;
  const hasFields = share(outline.body, ({ text }) => MAY_BE_FIELD.test(text.trimStart())) >= 0.3;
  const isTable = (!!format && format !== 'pairs') || isDelimiter(separator) || hasFields;
  // A comma or two in a long list are part of its words, as in "2,4-d".
  const celled = outline.body.filter(hasCells);
  const isStray = outline.body.length > LEADING_LINES && celled.length < 3 && !celled.some(({ text }) => strongMarkOf(text));
  if (isTable || HAS_CELLS.test(headOf(file)) || (celled.length && !isStray)) return tables?.(file, given);
  return readPairsOrLines(toPage(outline, given, typedSeparator));
}
