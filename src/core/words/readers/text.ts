// Step 2: picks a text's format, and reads its rows.
import type { ListFormat, Reading } from '../reading.js';
import { lineEntries } from '../text-entries.js';
import { hasLabels, readAlternating, readBlocks, readLabelled } from './cards.js';
import { readCells, stackBlocks } from './cells.js';
import { readColumns } from './columns.js';
import { isCounted, isHunspell, readCounts, readHunspell } from './corpora.js';
import { delimiter, joinQuotedLines } from './csv.js';
import { mendExport } from './exports.js';
import { findHeader } from './find-header.js';
import { hasCategoryColumns, readCategoryColumns } from './grid.js';
import { isInline, readInline } from './inline.js';
import { isParted, readLines, readPairs } from './lines.js';
import { Outline } from './outline.js';
import { isDelimiter, toPage, type Page } from './page.js';
import type { Given, Table } from './rows.js';
import { headOf } from './sample.js';
import { typedSeparator, type Separator } from './separators.js';
import { toReading } from './words.js';

export type TextReader = (file: string, given: Given) => Reading;

const EXCEL_SEPARATOR = /^"?sep=([^\r\n])"?(?=[\r\n])/i;

const READERS: Partial<Record<ListFormat, (page: Page) => Table>> = {
  alternating: readAlternating,
  blocks: readBlocks,
  counts: readCounts,
  hunspell: readHunspell,
};

/** The formats in which no line has cells. */
function readWithoutCells(page: Page): Table | undefined {
  const { format, separator } = page.given;
  if (format && format !== 'pairs') return READERS[format]?.(page);
  if (separator ?? page.header) return undefined;
  if (hasLabels(page)) return readLabelled(page);
  if (format) return undefined;
  if (isHunspell(page)) return readHunspell(page);
  return isCounted(page) && !isParted(page) ? readCounts(page) : undefined;
}

function toRows(file: string, options: Given): Table {
  const [sepLine, stated = options.separator] = EXCEL_SEPARATOR.exec(headOf(file)) ?? [];
  const given = { ...options, separator: stated };
  const bare = sepLine ? file.replace(sepLine, '') : file;
  const text = options.separator ? bare : mendExport(bare);
  const separatorFor = (mark: string): Separator => (isDelimiter(mark) ? delimiter(mark) : typedSeparator(mark));
  const outline = new Outline(text, given, joinQuotedLines(text));
  const page = toPage(outline, given, separatorFor, (lines) => findHeader(outline, given, lines, separatorFor));
  const { separator } = page;
  const typed = readWithoutCells(page);
  if (typed) return typed;
  if (isInline(page)) return readInline(page, separatorFor);
  if (!separator || !isParted(page)) return readLines(page);
  if (!separator.isDelimiter) return readPairs(page, separator);
  if (hasCategoryColumns(page, separator)) return readCategoryColumns(page, separator);
  return given.columns && typeof given.columns.word === 'number'
    ? readCells(page, separator)
    : stackBlocks(readCells(page, separator));
}

export function readText(file: string, given: Given): Reading {
  if (given.format !== 'lines') return readColumns(toRows(file, given), given);
  const table: Table = { format: 'lines', rows: lineEntries(file, String), sample: [] };
  return toReading(table, [{ index: 0, role: 'word', cells: [] }], given);
}
