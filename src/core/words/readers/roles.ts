// Step 3: a role for each column. The caller's choice comes first, then the header. Otherwise the word is on the left.
import { invalidOption } from '../../checks.js';
import { hasHan, languageOf } from '../../text.js';
import type { ColumnChoice, Role } from '../reading.js';
import type { ListWarning } from '../warning.js';
import { isAcceptName } from './accept.js';
import { kindOf, type Kind } from './column-names.js';
import { asLocale, fold, languageNamed, scriptOf } from './naming.js';
import type { Cells, Given, Table } from './rows.js';
import { areSingleWords, columnOf, GLIMPSE, hasLetter, isFalling, meanWords, most, repeats, widthOf } from './sample.js';
import { unwrap } from './unwrap.js';
import { droppedColumn, warn } from './warnings.js';

export interface Column {
  readonly index: number;
  readonly header?: string;
  readonly kind?: Kind | 'accept';
  /** The language that its header names. */
  readonly language?: string;
  readonly cells: Cells;
  role?: Role;
}

export interface Roles {
  readonly columns: readonly Column[];
  readonly locale?: string;
  readonly warnings: readonly ListWarning[];
}

/** A column of notes may have to serve as the hint, so its name alone does not settle its role. */
const NAMED_ROLES: readonly Role[] = ['word', 'hint', 'category', 'image', 'audio', 'accept'];
const ROLES: readonly Role[] = [...NAMED_ROLES, 'note'];
/** Such a column is the teacher's own, and is not shown beside a hint. */
const PRIVATE_NOTE = /comment|remarks?$|instruction|readme/i;

/** Numbers, dates, ids, pronunciations and addresses are neither words nor hints. */
const NOT_PROSE = /^([\d\s.,:/%+-]+|\S{0,3}\d{2,}\S*|[[/].*[\]/]|https?:\S+)$/i;
/** A program's flag, unless it starts a typed line, as in "true - wahr". */
const FLAG = /^(true|false)$/i;
const PICTURE = /\.(png|jpe?g|gif|svg|webp|avif)(\?\S*)?$/i;
const RECORDING = /\.(mp3|ogg|opus|wav|m4a)(\?\S*)?$/i;
const EMOJI = /^\p{Extended_Pictographic}\P{L}{0,12}$/u;
const QUESTION = /[?？]$|___/;

const holds = ({ cells }: Column, pattern: RegExp): boolean => most(cells, (cell) => pattern.test(cell));
/** Brackets in the first column hold the word itself. */
const isProse = ({ cells, index, header }: Column): boolean =>
  most(
    cells,
    (cell) => !NOT_PROSE.test((index ? cell : unwrap(cell)).slice(0, GLIMPSE)) && !((index || header) && FLAG.test(cell)),
  );
const isSpelled = (column: Column): boolean => isProse(column) && most(column.cells, hasLetter);
const isSerial = ({ kind, cells }: Column): boolean =>
  kind === 'serial' || cells.every((cell, index) => parseInt(cell) > parseInt(cells[index - 1] ?? '-1'));
const nameOf = ({ header, cells }: Column): string => header ?? cells[0] ?? '';

const holder = (columns: readonly Column[], role: Role): Column | undefined => columns.find((column) => column.role === role);

/** The columns that neither a role nor a known name has settled. */
const open = (columns: readonly Column[]): Column[] =>
  columns.filter(({ role, kind, cells }) => !role && cells.length && (!kind || kind === 'answer' || kind === 'word'));

/** Gives a role that is still free to the first of the candidates. */
function give(columns: readonly Column[], role: Role, [column]: readonly (Column | undefined)[]): void {
  if (column && !holder(columns, role)) column.role = role;
}

function toColumns({ sample, header = [], kinds }: Table, locale?: string): Column[] {
  const named = kinds ?? header.map(kindOf);
  // The look-up of languages is slow, so it is spared where the names settle the word and the hint.
  const isSettled = !locale && named.filter((kind) => kind === 'word').length === 1 && named.includes('hint');
  return Array.from({ length: Math.max(1, widthOf([header, ...sample])) }, (_, index) => {
    const name = header[index]?.trim() || undefined;
    const kind = isAcceptName(name) ? 'accept' : named[index];
    const language = name && !isSettled && (!kind || kind === 'word') ? languageNamed(name) : undefined;
    return {
      index,
      header: name,
      kind: language && named.lastIndexOf('word') !== named.indexOf('word') ? undefined : kind,
      language,
      cells: columnOf(sample, index),
    };
  });
}

function assignChosen(columns: readonly Column[], choice: ColumnChoice): void {
  const headers = columns.flatMap(({ header }) => (header ? `"${header}"` : []));
  const expected = `${headers.length ? `one of ${headers.join(', ')}, or ` : ''}a number from 1 to ${columns.length}`;
  for (const role of ROLES.filter((each) => choice[each] !== undefined)) {
    const name = choice[role];
    const column = columns.find(({ header, index }) =>
      typeof name === 'string' ? header && fold(header) === fold(name) : name === index + 1,
    );
    if (!column) throw invalidOption(`columns.${role}`, name, expected);
    if (column.role) throw invalidOption(`columns.${role}`, name, `another column than the ${column.role}'s`);
    column.role = role;
  }
}

/** The column that is headed by a language, or else the only one that is written in its script. */
function inLanguage(columns: readonly Column[], locale: string): Column | undefined {
  const isNamed = columns.some(({ kind }) => kind === 'word');
  // Beside a column that is named as the word, sentences in its language are its definitions.
  const headed = columns.find(
    ({ language, cells }) => language && languageOf(language) === languageOf(locale) && !(isNamed && meanWords(cells) > 3),
  );
  if (headed ?? isNamed) return headed;
  const pattern = scriptOf(locale);
  const [first, ...others] = open(columns).filter(isSpelled);
  return first && !first.cells.some((cell) => pattern.test(cell)) ? others.find((column) => holds(column, pattern)) : undefined;
}

/** Two columns can share a role if no row fills both, as with the keys "hint" and "clue". */
function assignNamed(columns: readonly Column[], sample: readonly Cells[]): void {
  for (const kind of [...NAMED_ROLES, 'answer'] as const) {
    const role = kind === 'answer' ? 'word' : kind;
    for (const column of columns.filter((each) => each.kind === kind && !each.role)) {
      const clashes = (other: Column): boolean =>
        other.role === role && sample.some((row) => row[other.index]?.trim() && row[column.index]?.trim());
      if (!columns.some(clashes)) column.role = role;
    }
  }
}

/** The first of two languages, or else the first column of text, unless that holds questions or a few categories. */
function assignWord(columns: readonly Column[]): ListWarning[] {
  const languages = open(columns).filter(({ language }) => language);
  if (languages.length > 1)
    give(
      columns,
      'word',
      languages.filter(({ cells }) => !most(cells, hasHan)),
    );
  if (holder(columns, 'word')) return [];
  const spelled = open(columns).filter(isSpelled);
  // Chinese characters have no keys, so beside a reading and a meaning they are not the word.
  const [first, second] = spelled.filter(({ cells }) => spelled.length < 3 || !most(cells, hasHan));
  const asks =
    first && second && holds(first, QUESTION) && !holds(second, QUESTION) && meanWords(second.cells) < meanWords(first.cells);
  // Two rows to a word may be its two meanings, unless single words follow.
  const groups =
    first &&
    second &&
    repeats(first.cells) &&
    !repeats(second.cells) &&
    (areSingleWords(second.cells) || new Set(first.cells).size * 3 <= first.cells.length);
  if (groups) give(columns, 'category', [first]);
  give(columns, 'word', [
    (asks || groups ? second : first) ?? columns.find(({ role, cells }) => !role && cells.length) ?? columns[0],
  ]);
  return asks || groups
    ? [warn('word-column', nameOf(second), `is played, and the first column is its ${groups ? 'category' : 'hint'}`)]
    : [];
}

function assignHint(columns: readonly Column[], { format, header, sample }: Table): void {
  const isGroup = (column: Column): boolean =>
    repeats(column.cells) && column.cells.length > sample.length / 2 && isProse(column);
  const [group] = open(columns).filter(isGroup);
  const prose = open(columns).filter((column) => format === 'pairs' || isProse(column));
  // With no header, a column that repeats is the category only where another is left to be the hint.
  if (!header && format === 'table' && prose.some((column) => !isGroup(column))) give(columns, 'category', [group]);
  const fit = prose.filter((column) => !column.role && !(header && isGroup(column) && !column.language));
  give(columns, 'hint', [...fit.filter(({ language }) => language), ...fit.filter(isSpelled), ...fit]);
  const notes = (): Column[] => columns.filter(({ kind, role }) => kind === 'note' && !role);
  // Notes that are a list's only clue are its hints, unless an `accept` column shows that it uses a word's own fields.
  if (!holder(columns, 'accept')) give(columns, 'hint', notes());
  give(
    columns,
    'note',
    notes().filter((column) => !PRIVATE_NOTE.test(nameOf(column))),
  );
  // Numbers after the word are its hint, as in "seven,7", unless they fall as counts do.
  const wordAt = holder(columns, 'word')?.index ?? 0;
  if (!header)
    give(
      columns,
      'hint',
      open(columns).filter(({ index, cells }) => index > wordAt && !isFalling(cells)),
    );
}

function assign(columns: readonly Column[], table: Table, locale?: string): ListWarning[] {
  const holding = (pattern: RegExp): Column[] => open(columns).filter((column) => !column.kind && holds(column, pattern));
  if (locale && columns.length > 1) give(columns, 'word', [inLanguage(columns, locale)]);
  assignNamed(columns, table.sample);
  give(columns, 'image', holding(PICTURE));
  give(columns, 'audio', holding(RECORDING));
  const warnings = assignWord(columns);
  assignHint(columns, table);
  give(columns, 'image', holding(EMOJI));
  const dropped = columns.filter((column) => !column.role && column.kind !== 'language' && !isSerial(column));
  return [...warnings, ...dropped.map((column) => droppedColumn(nameOf(column), column.index))];
}

export function findRoles(table: Table, { columns: choice, locale }: Given): Roles {
  const columns = toColumns(table, locale);
  if (choice) assignChosen(columns, choice);
  const warnings = choice ? [] : assign(columns, table, locale);
  const word = holder(columns, 'word');
  const [stated, other] = new Set(columns.find(({ kind }) => kind === 'language')?.cells);
  const named = choice && word?.header ? languageNamed(word.header) : word?.language;
  return { columns, warnings, locale: named ?? (other ? undefined : asLocale(stated)) };
}
