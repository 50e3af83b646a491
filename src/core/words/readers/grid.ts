// A grid in which every cell is a word: a category above each column, or a list that wraps.
import { declare } from './declare.js';
import { standsOut } from './header.js';
import { spread } from './inline.js';
import type { Page } from './page.js';
import type { Cells, Table } from './rows.js';
import { areSingleWords, columnOf, hasLetter, meanWords, most, repeats, startsLower, widthOf } from './sample.js';
import type { Separator } from './separators.js';

const MAX_MEAN_WORDS = 2;
const MIN_WIDE = 3;
const MIN_RUN = 5;
const SOUND_OR_FILE = /^[[/]|\.\w{3,4}$/;

const areWords = (cells: Cells): boolean =>
  meanWords(cells) <= MAX_MEAN_WORDS && !repeats(cells) && cells.every(hasLetter) && !SOUND_OR_FILE.test(cells[0] ?? '');

/** Long rows of unequal length, as when each week's words are typed on one line. */
function areRunsOfWords(rows: readonly Cells[]): boolean {
  const width = widthOf(rows);
  const isRagged = rows.some((row) => row.length < width);
  return isRagged && most(rows, (row) => row.length >= MIN_RUN) && areSingleWords(rows.flat());
}

/** Categories are mostly plurals. "Paris, París" is a card. */
const arePlurals = ([first = '', second = '']: Cells): boolean => first.endsWith('s') && first.slice(0, 2) !== second.slice(0, 2);

/** `undefined` for a table of words and hints. */
export function gridKind(rows: readonly Cells[], hasHeader: boolean): 'columns' | 'inline' | undefined {
  const [top = [], ...below] = rows;
  const isTyped = !!top[1]?.startsWith(' ') && !hasHeader;
  // "owl, fox," goes on in the next line.
  if (isTyped && rows.slice(0, -1).every((row) => !row.at(-1)?.trim())) return 'inline';
  if (isTyped && areRunsOfWords(rows)) return 'inline';
  const all = Array.from({ length: widthOf(below) }, (_, index) => columnOf(below, index));
  const columns = all.filter((cells) => cells.some(hasLetter));
  const names = columns.map((cells) => top[all.indexOf(cells)]?.trim() ?? '');
  if (columns.length < 2 || !names.every(Boolean) || !columns.every(areWords) || !areSingleWords(columns.flat()))
    return undefined;

  const lengths = columns.map((cells) => cells.length);
  // Every hint has a word, so a first column that is shorter than another holds no word with hints.
  if (lengths.some((length) => length > (lengths[0] ?? 0))) return 'columns';
  if (names.some(startsLower)) {
    // Under plain words, a third column that few rows have is more likely a comma in a hint.
    const isWide = lengths.filter((length) => length > below.length / 2).length >= MIN_WIDE;
    const hasFigures = all.slice(1).some((cells) => cells.length > below.length / 2 && !cells.some(hasLetter));
    if (!isWide || hasFigures) return undefined;
    return hasHeader ? 'columns' : 'inline';
  }
  if (names.every((name) => /\d/.test(name))) return 'columns';
  const isSetOff = standsOut(top, below);
  if (names.length >= MIN_WIDE) return isTyped && !isSetOff ? 'inline' : 'columns';
  // Two full columns under capitals may be cards that start with a name.
  return isSetOff && (lengths[0] !== lengths[1] || arePlurals(names)) ? 'columns' : undefined;
}

export function readCategoryColumns(page: Page, { split }: Separator): Table {
  const [first = '', ...rest] = page.texts;
  const header = split(first);
  const start = (page.lines[0]?.place ?? 0) + 1;
  return {
    format: 'columns',
    rows: spread(page, start, (line) => split(line).map((text, index) => ({ cells: [text], category: header[index] }))),
    sample: rest.map(split),
    header,
    kinds: ['word'],
    warnings: [declare('categories', first, 'was read as a category above each column')],
  };
}
