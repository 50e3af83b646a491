// Lines of cells: a table, or words with typed hints.
import type { ListWarning } from '../warning.js';
import { rowReader, withSecondLines } from './cells.js';
import { declare, LIST_IT } from './declare.js';
import { isInPhrase, isOdd, partsSayings, separatorFor } from './delimiters.js';
import { gridKind, readCategoryColumns } from './grid.js';
import { judgeHeader, type Verdict } from './header.js';
import { readInline } from './inline.js';
import { pairReader } from './lines.js';
import { areParted, countRows, type Page } from './page.js';
import { cellsOf, type Cells, type Row, type Table } from './rows.js';
import { GLIMPSE, most } from './sample.js';
import type { Separator } from './separators.js';
import { isNamedIn } from './top.js';

const MARKDOWN_RULE = /^[\s|:]*-[-\s|:]*$/;
const RULE_BELOW = /^.*\s+[ |:]*-[- :]*\|/;

export function hasRows({ separator, texts, given }: Page): boolean {
  if (!separator) return false;
  const needsCells = texts.length === 1 || (given.columns?.word ?? 1) !== 1;
  if (given.delimiter || (needsCells && countRows(separator, texts))) return true;
  return (!!given.columns || !partsSayings(separator, texts)) && areParted(separator, texts);
}

function judgeTop({ isHeaded, given }: Page, { isDelimiter }: Separator, [top = [], ...below]: readonly Cells[]): Verdict {
  if (isHeaded || isNamedIn(top, given.columns)) return 'evident';
  const verdict = judgeHeader(top, below);
  // People who type hints seldom type a header.
  const isUnlikely = verdict === 'doubtful' ? !isDelimiter : verdict === 'likely' && !below.length;
  return isUnlikely ? undefined : verdict;
}

/** What is in doubt where no header settles it: the first row, and a mark that may be part of the words. */
function declareDoubts(page: Page, separator: Separator, rows: readonly Cells[], verdict: Verdict): ListWarning[] {
  const { outline, given, lines } = page;
  const { text = '', place = 0 } = lines[0] ?? {};
  const { mark } = separator;
  const line = outline.lineOf(place);
  if (verdict === 'likely') return [{ ...declare('header', text, 'was read as a header', LIST_IT), line }];
  const warnings = verdict ? [{ ...declare('header', text, 'was read as a word, not a header'), line }] : [];
  const mayBeSpelling = mark === ',' ? rows.some(isInPhrase) : isOdd(separator) && !text.includes(`${mark} `);
  if (!mayBeSpelling || given.format) return warnings;
  return [...warnings, declare('line-split', text, `and the lines below it were parted at "${mark.trim()}"`)];
}

export function readTable(page: Page): Table {
  const { outline, given, texts, lines } = page;
  const { text: first = '', place = 0 } = lines[0] ?? {};
  const separator = page.separator ?? separatorFor(given.format === 'pairs' ? '-' : '\t');
  const { mark, isDelimiter, split } = separator;
  const rows = texts.map(split);
  const isRuled = given.header ?? (mark === '|' && RULE_BELOW.test(outline.text.slice(place, place + GLIMPSE)));
  const verdict = judgeTop(page, separator, rows);
  const isNamed = verdict === 'evident' || verdict === 'likely';

  const grid = given.format ?? (isDelimiter && !isNamed ? gridKind(rows, isRuled) : undefined);
  if (grid === 'columns' && !given.columns) return readCategoryColumns(page, separator);
  if (grid === 'inline' && !given.columns) return readInline(page);

  const isEvident = verdict === 'evident' || isRuled || grid === 'columns';
  const header = isEvident || isNamed ? rows.shift() : undefined;
  const readRow = isDelimiter ? rowReader(separator, rows, header) : pairReader(separator);
  const mayWrap = isDelimiter && !header && !given.delimiter && most(texts, (text) => text.includes(mark));
  const readCard = mayWrap ? withSecondLines(page, separator, readRow) : readRow;
  const read = (line: string, offset: number): Row | string | undefined => {
    const isFurniture = (header && line.trim() === first.trim()) || (mark === '|' && MARKDOWN_RULE.test(line));
    return isFurniture ? undefined : readCard(line, offset);
  };
  return {
    format: isDelimiter ? 'table' : 'pairs',
    rows: outline.rows(header ? place + 1 : page.start, read),
    sample: texts.slice(header ? 1 : 0).map((text) => cellsOf(readRow(text))),
    header,
    warnings: isEvident ? [] : declareDoubts(page, separator, rows, verdict),
  };
}
