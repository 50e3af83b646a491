// One entry a line, with or without a typed hint.
import { declare, keptWhole } from './declare.js';
import { moveNote } from './notes.js';
import type { Page } from './page.js';
import { cellsOf, type Row, type Table } from './rows.js';
import { GLIMPSE, LEADING_LINES, startsLower, startsUpper } from './sample.js';
import { hasClearMark, splitClear, type Separator } from './separators.js';
import { unwrap } from './unwrap.js';

export type LineReader = (line: string) => Row | string;

/** A mark on fewer of the lines is part of their spelling, and needs no warning. */
const MIN_PARTED_SHARE = 0.1;
const MIN_TWOS = 3;
const MAX_HINTED_LENGTH = 10 * GLIMPSE;

export function readEach({ outline, texts, start }: Page, format: Table['format'], read: LineReader): Table {
  return { format, rows: outline.rows(start, read), sample: texts.map(read).map(cellsOf), kinds: ['word', 'hint'] };
}

/** "Alien: Covenant" is a name, and "Paris - capital of France" is not. */
function isName(word: string, hint: string, line: string): boolean {
  return startsUpper(word) && (line.startsWith(`${word}:`) ? !startsLower(hint) : hint.split(' ').every(startsUpper));
}

/** A line that lacks its neighbours' separator may have another. No word holds a tab, so one always starts a hint. */
export function splitLoner(line: string, isAmongPairs: boolean = false): Row | string {
  if (!/[\t :]/.test(line) || line.length > MAX_HINTED_LENGTH) return unwrap(line);
  if (line.includes('\t')) return { cells: line.trim().split(/\t+/) };
  const [word = '', hint] = splitClear(line);
  const noted = isAmongPairs && !hint && moveNote([line]);
  if (noted && noted[1]) return { cells: noted };
  if (!hint || !word.trim()) return unwrap(line);
  if (isAmongPairs) return { cells: moveNote([word, hint]) };
  if (isName(word.trim(), hint.trim(), line.trim())) return { cells: [line], warning: keptWhole(line) };
  return { cells: moveNote([word, hint]), warning: declare('line-split', line, 'was read as a word and its hint') };
}

export function pairReader({ split }: Separator): LineReader {
  return (line) => {
    const cells = split(line);
    if (cells.length === 1) return splitLoner(line, true);
    // In "ratio: two - to - one", the word ends at the first separator of any kind.
    return { cells: moveNote(startsLower(line) && hasClearMark(cells[0] ?? '') ? splitClear(line) : cells) };
  };
}

/** A line that a comma or bracket could have parted, where enough lines have one. */
function findParted({ separator, texts }: Page): string | undefined {
  const parted = texts.filter((text) => separator?.split(text)[1]?.trim() && typeof splitLoner(text) === 'string');
  return parted.length < texts.length * MIN_PARTED_SHARE ? undefined : parted[0];
}

/** Lines that stand in twos may be rhymes, or words above their translations. Gives the first lower one. */
function findSecondOfTwo({ lines, outline }: Page): string | undefined {
  const leading = lines.slice(0, LEADING_LINES).slice(0, -1);
  const areInTwos = lines.length >= 2 * MIN_TWOS && leading.every((line, index) => outline.gapAfter(line) === (index % 2 === 1));
  return areInTwos ? lines[1]?.text : undefined;
}

export function readLines(page: Page): Table {
  if (page.given.format === 'lines') {
    return readEach(page, 'lines', (line) => (line.includes('\t') ? splitLoner(line) : unwrap(line)));
  }
  const doubtful = findParted(page) ?? findSecondOfTwo(page);
  return { ...readEach(page, 'lines', (line) => splitLoner(line)), warnings: doubtful ? [keptWhole(doubtful)] : [] };
}
