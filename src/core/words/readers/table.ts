// Lines of cells: a table, or words with typed hints.
import { endOfLine } from '../entries.js';
import { gridKind, readCategoryColumns } from './grid.js';
import { isNamedIn, judgeHeader, kindsOf, type Verdict } from './header.js';
import { readInline } from './inline.js';
import { cellsOf, splitLoner } from './lines.js';
import type { Page } from './page.js';
import { declare, USE_COLUMNS, USE_LINES, type Cells, type Row, type Table } from './rows.js';
import { commonest, filled, GLIMPSE, most, share, startsLower, wordCount } from './sample.js';
import { isOdd, partsSayings, separator as separatorFor, splitClear, type Separator } from './separators.js';

const MARKDOWN_RULE = /^[\s|:]*-[-\s|:]*$/;
const RULE_BELOW = /^.*\s+[ |:]*-[- :]*\|/;
/** Commas, colons and brackets occur in names too, so more lines must have them than a dash or a tab. */
const COMMON_IN_NAMES = ',:(/ ';
const MIN_ROW_SHARE = { common: 0.5, rare: 0.3 };
const MIN_SECOND_LINE_WORDS = 3;

export function hasRows({ separator, texts, given }: Page): boolean {
  if (!separator) return false;
  const { mark, isDelimiter, split } = separator;
  const rows = texts.map(split);
  const count = texts.filter((text, index) => (rows[index]?.length ?? 0) > 1 || text.startsWith('|')).length;
  if (given.delimiter || (count && (texts.length === 1 || (given.columns?.word ?? 1) !== 1))) return true;
  if (!given.columns && partsSayings(separator, texts)) return false;
  const clear = isDelimiter ? 0 : texts.filter((text) => split(text).length < 2 && typeof splitLoner(text) !== 'string').length;
  const isMixed = !isDelimiter && texts.every((text) => splitClear(text).length > 1);
  const needed = COMMON_IN_NAMES.includes(mark) ? MIN_ROW_SHARE.common : MIN_ROW_SHARE.rare;
  return isMixed || (count > 1 && (count >= texts.length * needed || (count + clear) * 2 > texts.length));
}

/** A typed hint often holds the delimiter, with no quotes around it. Gives the row at no more than `width` cells, if it can. */
function mend(row: Cells, mark: string, width: number): Cells {
  const cells: string[] = [];
  let spare = row.length - width;
  for (const cell of row) {
    if (cells.length > 1 && cell.startsWith(' ') && spare-- > 0) cells.push(`${cells.pop()}${mark}${cell}`);
    else cells.push(cell);
  }
  return cells;
}

function rowReader(
  { mark, isDelimiter, split, isBroken }: Separator,
  rows: readonly Cells[],
  header?: Cells,
): (line: string) => Row | string {
  const isTight = !most(rows, (row) => row[1]?.startsWith(' '));
  const widths = rows.map((row) => (isTight ? mend(row, mark, 0) : row).length).sort((one, other) => one - other);
  const width = header?.length ?? Math.max(2, commonest(widths) ?? 0);
  return (line: string): Row | string => {
    const cells = split(line);
    if (isBroken?.(line)) {
      const warning = declare('open-quote', line, 'has a stray quote, and was read without its quotes. Close or remove it.');
      return { cells: mend(cells, mark, width), warning };
    }
    if (cells.length === 1 && header?.length !== 1) return splitLoner(cells[0] ?? '', !isDelimiter);
    // In "ratio: two - to - one", the word ends at the first separator of any kind.
    if (!isDelimiter && startsLower(line) && splitClear(cells[0] ?? '').length > 1) return { cells: splitClear(line) };
    if (cells.length <= width || !',;'.includes(mark)) return { cells };
    const mended = mend(cells, mark, width);
    if (width !== 2 || filled(mended.slice(width)).length === 0) return { cells: mended };
    const warning = declare('line-split', line, `has extra cells, which were joined to the second. ${USE_COLUMNS}`);
    return { cells: [mended[0] ?? '', filled(mended.slice(1)).join(mark)], warning };
  };
}

/** Quizlet writes a definition's second line bare. It has no delimiter, and is longer than any term. */
function withSecondLines(
  page: Page,
  { mark, split }: Separator,
  read: (line: string) => Row | string,
): (line: string, place: number) => Row | string {
  const { text } = page.outline;
  const terms = page.texts.filter((line) => line.includes(mark)).map((line) => wordCount(split(line)[0] ?? ''));
  const minWords = Math.max(MIN_SECOND_LINE_WORDS, ...terms.map((words) => words + 1));
  const lineAfter = (place: number): string => {
    const end = endOfLine(text, place);
    return /^(?:\r\n?|\n)(.*)/.exec(text.slice(end, end + GLIMPSE))?.[1] ?? '';
  };
  const goesOn = (line: string): boolean =>
    !line.includes(mark) && wordCount(line) >= minWords && (mark === '\t' || startsLower(line)) && !/^#|:\s*$|\s-\s/.test(line);
  const followsCard = (place: number): boolean => {
    const above = /(.*)(?:\r\n?|\n)$/.exec(text.slice(Math.max(0, place - GLIMPSE), place));
    return !!above?.[1]?.includes(mark);
  };
  return (line: string, place: number): Row | string => {
    if (!line.includes(mark)) {
      const isJoined = goesOn(line) && followsCard(place);
      const outcome = isJoined ? 'was joined to the hint above it.' : 'was read as a word with no hint.';
      const warning = declare('line-split', line, `${outcome} Keep each card on one line.`);
      const row = isJoined ? { cells: [] } : read(line);
      return isJoined || (mark === '\t' && typeof row === 'string') ? { cells: cellsOf(row), warning } : row;
    }
    const row = read(line);
    const next = lineAfter(place);
    if (!goesOn(next) || typeof row === 'string') return row;
    return { ...row, cells: [...row.cells.slice(0, -1), `${row.cells.at(-1)} ${next}`] };
  };
}

function judgeTop({ isHeaded, given }: Page, { isDelimiter }: Separator, [top = [], ...below]: readonly Cells[]): Verdict {
  if (isHeaded || isNamedIn(top, given.columns)) return 'evident';
  const verdict = judgeHeader(top, below);
  // People who type hints seldom type a header.
  if (!isDelimiter && verdict === 'doubtful') return undefined;
  return verdict === 'likely' && !below.length ? undefined : verdict;
}

export function readTable(page: Page): Table {
  const { outline, given, lines, texts } = page;
  const separator = page.separator ?? separatorFor(given.format === 'pairs' ? '-' : '\t');
  const { mark, isDelimiter, split } = separator;
  const rows = texts.map(split);
  const [first = ''] = texts;
  const place = lines[0]?.place ?? 0;
  const isRuled = given.header ?? (mark === '|' && RULE_BELOW.test(outline.text.slice(place, place + GLIMPSE)));
  const verdict = judgeTop(page, separator, rows);
  const isNamed = verdict === 'evident' || verdict === 'likely';

  const grid = given.format ?? (isDelimiter && !isNamed ? gridKind(rows, isRuled) : undefined);
  if (grid === 'columns' && !given.columns) return readCategoryColumns(page, separator);
  if (grid === 'inline' && !given.columns) return readInline(page);

  const header = isNamed || isRuled || grid === 'columns' ? rows.shift() : undefined;
  const readRow = rowReader(separator, rows, header);
  const mayWrap = isDelimiter && !header && !given.delimiter && most(texts, (text) => text.includes(mark));
  const readCard = mayWrap ? withSecondLines(page, separator, readRow) : readRow;
  const read = (line: string, offset: number): Row | string | undefined => {
    const isFurniture = (header && line.trim() === first.trim()) || (mark === '|' && MARKDOWN_RULE.test(line));
    return isFurniture ? undefined : readCard(line, offset);
  };

  const warnings = [];
  if (verdict === 'likely' && !isRuled) {
    warnings.push(declare('header', first, 'was read as a header. To play it, move it down the list.', outline.lineOf(place)));
  } else if (verdict === 'doubtful' && !header) {
    warnings.push(declare('header', first, `was read as a word, not a header. ${USE_COLUMNS}`, outline.lineOf(place)));
  }
  const isTypedComma = mark === ',' && share(rows, ([left = '', right]) => right?.startsWith(' ') && wordCount(left) > 1) > 0;
  const isInWords = isOdd(separator) && !first.includes(`${mark} `);
  if (!header && !given.format && (isTypedComma || isInWords)) {
    warnings.push(declare('line-split', first, `and the lines below it were parted at "${mark.trim()}". ${USE_LINES}`));
  }
  return {
    format: isDelimiter ? 'table' : 'pairs',
    rows: outline.rows(header ? place + 1 : page.start, read),
    sample: texts
      .slice(header ? 1 : 0)
      .map(readRow)
      .map(cellsOf),
    header,
    kinds: header && kindsOf(header),
    warnings,
  };
}
