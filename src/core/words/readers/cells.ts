// A line of a table as cells, mended where it was typed by hand.
import { endOfLine } from '../text-entries.js';
import { declare, ONE_LINE, strayQuote } from './declare.js';
import { splitLoner, type LineReader } from './lines.js';
import type { Page } from './page.js';
import type { Cells, Row } from './rows.js';
import { commonest, filled, GLIMPSE, most, startsLower, wordCount } from './sample.js';
import type { Separator } from './separators.js';

const MIN_SECOND_LINE_WORDS = 3;
const HEADING_OR_PAIR = /^#|:\s*$|\s-\s/;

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

function usualWidth(rows: readonly Cells[], mark: string): number {
  const isSpaced = most(rows, (row) => row[1]?.startsWith(' '));
  const widths = rows.map((row) => (isSpaced ? row : mend(row, mark, 0)).length).sort((one, other) => one - other);
  return Math.max(2, commonest(widths) ?? 0);
}

export function rowReader({ mark, split, isBroken }: Separator, rows: readonly Cells[], header?: Cells): LineReader {
  const width = header?.length ?? usualWidth(rows, mark);
  return (line) => {
    const cells = split(line);
    const [word = ''] = cells;
    if (isBroken?.(line)) return { cells: mend(cells, mark, width), warning: strayQuote(line) };
    if (cells.length === 1 && width > 1) return splitLoner(word);
    if (cells.length <= width || !',;'.includes(mark)) return { cells };
    const mended = mend(cells, mark, width);
    if (width !== 2 || !filled(mended.slice(width)).length) return { cells: mended };
    const warning = declare('line-split', line, 'has extra cells, which were joined to the second');
    return { cells: [word, filled(mended.slice(1)).join(mark)], warning };
  };
}

/** Quizlet writes a definition's second line bare. It has no delimiter, and is longer than any term. */
export function withSecondLines(
  page: Page,
  { mark, split }: Separator,
  read: LineReader,
): (line: string, place: number) => Row | string {
  const { text } = page.outline;
  const terms = page.texts.filter((line) => line.includes(mark)).map((line) => wordCount(split(line)[0] ?? ''));
  const minWords = Math.max(MIN_SECOND_LINE_WORDS, ...terms.map((words) => words + 1));
  const goesOn = (line: string): boolean =>
    !line.includes(mark) && wordCount(line) >= minWords && (mark === '\t' || startsLower(line)) && !HEADING_OR_PAIR.test(line);
  const lineAbove = (place: number): string =>
    text
      .slice(Math.max(0, place - GLIMPSE), place)
      .split(/\r\n?|\n/)
      .at(-2) ?? '';
  const lineBelow = (end: number): string => /^(?:\r\n?|\n)(.*)/.exec(text.slice(end, end + GLIMPSE))?.[1] ?? '';
  const declared = (cells: Cells, line: string, outcome: string): Row => ({
    cells,
    warning: declare('line-kept', line, outcome, ONE_LINE),
  });

  return (line, place) => {
    if (goesOn(line) && lineAbove(place).includes(mark)) return declared([], line, 'was joined to the hint above it');
    const row = read(line);
    if (!line.includes(mark)) return mark === '\t' && typeof row === 'string' ? declared([row], line, 'has no hint') : row;
    const next = lineBelow(endOfLine(text, place));
    if (typeof row === 'string' || !goesOn(next)) return row;
    return { ...row, cells: [...row.cells.slice(0, -1), `${row.cells.at(-1)} ${next}`] };
  };
}
