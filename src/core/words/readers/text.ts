// Step 2: text to rows, in the format that the caller or the file states.
import { MAX_ENTRY_LENGTH } from '../../text.js';
import type { ListFormat } from '../reading.js';
import { lineEntries } from '../text-entries.js';
import { hasLabels, readAlternating, readBlocks, readLabelled } from './cards.js';
import { isCounted, isHunspell, readCounts, readHunspell } from './corpora.js';
import { isParted, readLines, readPairs } from './lines.js';
import { Outline } from './outline.js';
import { isDelimiter, toPage, type Page } from './page.js';
import type { Given, Table } from './rows.js';
import { headOf, LEADING_LINES } from './sample.js';
import { markOf, strongMarkOf, typedSeparator } from './separators.js';

export type TextReader = (file: string, given: Given) => Table;

/** Quoted cells, Excel's `sep=`, a program's array, numbered columns, or items after a label or between semicolons. */
const HAS_CELLS = /(^|[,;\t])"|^sep=|= ?\[|\S {2,}\d+[.)]|^[^\s:]+( \S+)?:[^,;:\r\n]+[,;][^,;\r\n]+[,;]|^.+;.+\s*$(?![^])/im;

const READERS: Partial<Record<ListFormat, (page: Page) => Table>> = {
  alternating: readAlternating,
  blocks: readBlocks,
  counts: readCounts,
  hunspell: readHunspell,
};

/** The formats in which no line has cells. */
export function readTyped(page: Page): Table | undefined {
  const { format, separator } = page.given;
  if (format && format !== 'pairs') return READERS[format]?.(page);
  if (separator ?? page.header) return undefined;
  if (hasLabels(page)) return readLabelled(page);
  if (format) return undefined;
  if (isHunspell(page)) return readHunspell(page);
  return isCounted(page) && !isParted(page) ? readCounts(page) : undefined;
}

export const readPairsOrLines = (page: Page): Table =>
  page.separator && isParted(page) ? readPairs(page, page.separator) : readLines(page);

/** `undefined` if the text may have cells, and there is no reader for `tables`. */
export function readText(file: string, given: Given, tables: TextReader): Table;
export function readText(file: string, given: Given, tables?: TextReader): Table | undefined;
export function readText(file: string, given: Given, tables?: TextReader): Table | undefined {
  const { format, separator } = given;
  if (format === 'lines') return { format, rows: lineEntries(file, String), sample: [], kinds: ['word'] };
  const outline = new Outline(file, given);
  const hasCells = ({ text }: { text: string }): boolean => isDelimiter(markOf(text)) || text.length > MAX_ENTRY_LENGTH;
  const isTable = format === 'table' || format === 'columns' || format === 'inline' || isDelimiter(separator);
  // A comma or two in a long list are part of its words, as in "2,4-d".
  const celled = outline.body.filter(hasCells);
  const isStray = outline.body.length > LEADING_LINES && celled.length < 3 && !celled.some(({ text }) => strongMarkOf(text));
  if (isTable || HAS_CELLS.test(headOf(file)) || (celled.length && !isStray)) return tables?.(file, given);
  const page = toPage(outline, given, typedSeparator);
  return readTyped(page) ?? readPairsOrLines(page);
}
