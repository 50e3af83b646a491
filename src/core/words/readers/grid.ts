// A grid with a category above each column.
import { isCapitalised } from './header.js';
import { readItems } from './inline.js';
import { kindOf } from './column-names.js';
import { languageNamed } from './naming.js';
import type { Page } from './page.js';
import type { Table } from './rows.js';
import { areSingleWords, columnOf, hasLetter, repeats, startsLower, widthOf, wordCount } from './sample.js';
import type { Separator } from './separators.js';
import { warn } from './warnings.js';

const SOUND_OR_FILE = /^[[/]|\.\w{3,4}$/;

/** Columns of single words, under a row that something sets apart from a row of words and their translations. */
export function hasCategoryColumns({ header, texts, given }: Page, { split }: Separator): boolean {
  if (given.format ?? given.columns) return given.format === 'columns' && !given.columns;
  if (header?.some((name) => kindOf(name.replace(/.*\d.*/, '')) ?? languageNamed(name)) ?? given.firstLine === 1) return false;
  const [top = [], ...below] = [...(header ? [header] : []), ...texts.map((text) => split(text))];
  const all = Array.from({ length: widthOf(below) }, (_, index) => ({
    name: top[index]?.trim() ?? '',
    cells: columnOf(below, index),
  }));
  const columns = all.filter(({ cells }) => cells.some(hasLetter));
  const holdsWords = ({ name, cells }: (typeof all)[number]): boolean =>
    !!name && !repeats(cells) && cells.every((cell) => hasLetter(cell) && wordCount(cell) <= 4 && !SOUND_OR_FILE.test(cell));
  if (columns.length < 2 || !columns.every(holdsWords) || !areSingleWords(columns.flatMap(({ cells }) => cells))) return false;

  const [first = 0, ...others] = columns.map(({ cells }) => cells.length);
  // Every hint has a word, so a first column that is shorter than another holds no words with hints.
  if (others.some((length) => length > first) || columns.every(({ name }) => /\d/.test(name))) return true;
  if (top.some(startsLower) || top[1]?.startsWith(' ') === !header) return false;
  const signs = [
    isCapitalised(top, below),
    others.some((length) => length < first),
    columns.length > 2,
    // Categories are mostly plurals. "Paris, París" is a card.
    /^(..).*s,(?!\1)/.test(columns.map(({ name }) => name).join()),
  ];
  return signs.filter(Boolean).length > 1;
}

export function readCategoryColumns(page: Page, { split }: Separator): Table {
  const [first] = page.lines;
  const header = page.header ?? split(first?.text ?? '');
  const below = page.header ? page : { ...page, start: (first?.place ?? 0) + 1, texts: page.texts.slice(1) };
  const table = readItems(below, 'columns', (line) =>
    split(line).map((text, index) => ({ cells: [text], category: header[index] })),
  );
  const advice = 'For words and hints, set format="table".';
  const judged = page.given.format
    ? []
    : [warn('categories', header.join(', '), 'was read as a category above each column', advice)];
  return {
    ...table,
    header,
    kinds: ['word'],
    sample: below.texts.map((text) => split(text)),
    warnings: [...(table.warnings ?? []), ...judged],
  };
}
