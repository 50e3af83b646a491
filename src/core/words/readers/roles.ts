// Step 3: a role for each column. The caller's choice comes first, then the header, then what the column holds.
import { invalidOption } from '../../checks.js';
import type { ColumnChoice, Role } from '../reading.js';
import type { ListWarning } from '../warning.js';
import { isFalling } from './lines.js';
import { asLocale, fold, isNumberedSection, languageNamed, type Kind } from './naming.js';
import { unwrap } from './quotes.js';
import { declare, USE_COLUMNS, type Cells, type Table } from './rows.js';
import { columnOf, GLIMPSE, hasLetter, meanWords, most, SENTENCE_MEAN, startsLower, startsUpper, widthOf } from './sample.js';

export interface Column {
  readonly index: number;
  readonly header?: string;
  readonly kind?: Kind;
  readonly cells: Cells;
  role?: Role;
}

export interface Roles {
  readonly columns: readonly Column[];
  readonly locale?: string;
  readonly warnings: readonly ListWarning[];
}

export const ROLES: readonly Role[] = ['word', 'hint', 'category', 'image', 'audio'];

/** Numbers, dates, ids, pronunciations and addresses are neither words nor hints. */
const NOT_PROSE = /^([\d\s.,:/%+-]+|\S{0,3}\d{2,}\S*|[[/].*[\]/]|https?:\S+|true|false)$/i;
const MEDIA = { image: /\.(png|jpe?g|gif|svg|webp|avif)(\?\S*)?$/i, audio: /\.(mp3|ogg|opus|wav|m4a)(\?\S*)?$/i };
const EMOJI = /^\p{Extended_Pictographic}\P{L}{0,12}$/u;
const QUESTION = /[?？]$|___/;
/** A column repeats if no more of its cells are distinct, and they are short enough to be categories. */
const MAX_DISTINCT_SHARE = 0.7;
const MAX_CATEGORY_MEAN = 4;
/** A column whose cells have fewer words on average holds single words. */
const WORD_MEAN = 1.5;
/** Each value of a category has at least so many rows on average, where nothing else marks it out. */
const MIN_GROUP_SIZE = 2;

export const repeats = (cells: Cells): boolean =>
  new Set(cells).size <= cells.length * MAX_DISTINCT_SHARE && meanWords(cells) < MAX_CATEGORY_MEAN;

/** Brackets in the first column hold the word itself. */
const isProse = ({ cells, index }: Column): boolean =>
  most(cells, (cell) => !NOT_PROSE.test((index ? cell : unwrap(cell)).slice(0, GLIMPSE)));
const isSpelled = (column: Column): boolean => isProse(column) && most(column.cells, hasLetter);
const nameOf = ({ header, cells }: Column): string => header?.trim() || (cells[0] ?? '');

/** Whether the first column is a question or a category, and `later` the word. A repeated value alone does not say so. */
function comesSecond(first: Cells, later: Cells): boolean {
  if (repeats(later)) return false;
  if (most(first, (cell) => QUESTION.test(cell)) && meanWords(later) < meanWords(first)) return true;
  if (meanWords(later) >= WORD_MEAN) return false;
  if (meanWords(first) >= SENTENCE_MEAN) return true;
  const groups = new Set(first).size;
  const arePlurals = most(first, (cell) => startsUpper(cell) && cell.endsWith('s'));
  const isSetOff = (arePlurals && most(later, startsLower)) || first.every(isNumberedSection);
  return repeats(first) && (isSetOff || (groups > 1 && groups * MIN_GROUP_SIZE <= first.length));
}

function choose(columns: readonly Column[], choice: ColumnChoice): void {
  const headers = columns.flatMap(({ header }) => (header?.trim() ? `"${header.trim()}"` : []));
  const expected = `${headers.length ? `one of ${headers.join(', ')}, or ` : ''}a number from 1 to ${columns.length}`;
  for (const role of ROLES.filter((each) => each === 'word' || choice[each] !== undefined)) {
    const name = choice[role];
    const column = columns.find(({ header, index }) =>
      typeof name === 'string' ? header && fold(header) === fold(name) : name === index + 1,
    );
    if (!column) throw invalidOption(`columns.${role}`, name, expected);
    if (column.role) throw invalidOption(`columns.${role}`, name, `another column than the ${column.role}'s`);
    column.role = role;
  }
}

/** Two columns can share a role if no row fills both, as with the keys "hint" and "clue". */
function assignNamed(columns: readonly Column[], sample: readonly Cells[]): void {
  const answers = columns.filter(({ kind }) => kind === 'answer');
  for (const column of [...columns.filter((each) => !answers.includes(each)), ...answers]) {
    const role = ROLES.find((each) => each === (column.kind === 'answer' ? 'word' : column.kind));
    const clashes = (other: Column): boolean =>
      other.role === role && sample.some((row) => row[other.index]?.trim() && row[column.index]?.trim());
    if (!columns.some(clashes)) column.role = role;
  }
}

/** Gives the roles that no name gave. Says whether another reading is nearly as likely. */
function assignByContent(columns: readonly Column[], { format, sample, header }: Table): boolean {
  const open = (): Column[] =>
    columns.filter(({ role, kind, cells }) => !role && cells.length && (!kind || kind === 'tongue' || kind === 'answer'));
  const holder = (role: Role): Column | undefined => columns.find((column) => column.role === role);
  const give = (role: Role, column: Column | undefined): boolean => {
    if (!column || holder(role)) return false;
    column.role = role;
    return true;
  };
  for (const role of ['image', 'audio'] as const) {
    give(
      role,
      open().find(({ cells }) => most(cells, (cell) => MEDIA[role].test(cell))),
    );
  }

  const tongue = open().find(({ kind }) => kind === 'tongue');
  const [first = columns.find(({ role, cells }) => !role && cells.length) ?? columns[0], ...later] = open().filter(isSpelled);
  const swapped = !tongue && first ? later.find(({ cells }) => comesSecond(first.cells, cells)) : undefined;
  const isPicked = give('word', tongue ?? swapped ?? first) && !tongue;
  const isUnnamed = isPicked && format === 'json' && hasLetter(header?.[0] ?? '') && later.length > 0;

  // What is typed after a word is its hint, even where it repeats, as "(noun)" does.
  const mayGroup = format === 'table' || (format !== 'anki' && !!swapped);
  const isGroup = (column: Column): boolean =>
    repeats(column.cells) && column.cells.length > sample.length / 2 && isProse(column);
  const isGrouped = mayGroup && !columns.some(({ kind }) => kind) && give('category', open().find(isGroup));
  const prose = open().filter((column) => format === 'pairs' || (isProse(column) && (!header || !isGroup(column))));
  const hint = prose.find(({ kind }) => kind === 'tongue') ?? prose.find(isSpelled) ?? prose[0];
  const isHinted = give('hint', hint);
  const numbers = header
    ? undefined
    : open().find(({ index, cells }) => index > (holder('word')?.index ?? 0) && !isFalling(cells));
  const isNumbered = give('hint', numbers);
  give(
    'image',
    open().find(({ cells }) => most(cells, (cell) => EMOJI.test(cell))),
  );

  const areBothWords = isHinted && isPicked && !header && format === 'table' && meanWords(hint?.cells ?? []) < WORD_MEAN;
  return (isPicked && !!swapped) || isUnnamed || isGrouped || isNumbered || areBothWords;
}

function guess(columns: readonly Column[], table: Table): ListWarning[] {
  assignNamed(columns, table.sample);
  const isGuess = assignByContent(columns, table);
  const isSerial = ({ kind, cells }: Column): boolean =>
    kind === 'serial' || cells.every((cell, index) => parseInt(cell) > parseInt(cells[index - 1] ?? '-1'));
  const dropped = columns.filter((column) => !column.role && column.kind !== 'language' && !isSerial(column));
  const warnings = dropped.map((column) =>
    declare('column-dropped', nameOf(column), `(column ${column.index + 1}) is not read. ${USE_COLUMNS}`),
  );
  const word = columns.find(({ role }) => role === 'word');
  if (!isGuess || !word) return warnings;
  const parts = columns.flatMap(({ role, index }) => (role ? `column ${index + 1} as the ${role}` : []));
  return [
    declare('word-column', nameOf(word), `is played: the file was read with ${parts.join(', ')}. ${USE_COLUMNS}`),
    ...warnings,
  ];
}

export function findRoles(table: Table, choice?: ColumnChoice): Roles {
  const { sample, header = [], kinds = [] } = table;
  const columns = Array.from({ length: Math.max(1, widthOf([header, ...sample])) }, (_, index): Column => {
    return { index, header: header[index], kind: kinds[index], cells: columnOf(sample, index) };
  });
  if (choice) choose(columns, choice);
  const warnings = choice ? [] : guess(columns, table);
  const word = columns.find(({ role }) => role === 'word');
  const stated = new Set(columns.find(({ kind }) => kind === 'language')?.cells);
  const named = word?.header && (choice || word.kind === 'tongue') ? languageNamed(word.header) : undefined;
  return { columns, warnings, locale: named ?? (stated.size === 1 ? asLocale([...stated][0]) : undefined) };
}
