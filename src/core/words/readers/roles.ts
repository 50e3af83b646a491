// Step 3: a role for each column. The caller's choice comes first, then the header, then what the column holds.
import { invalidOption } from '../../checks.js';
import type { ColumnChoice, Role } from '../reading.js';
import type { ListWarning } from '../warning.js';
import { declare, droppedColumn } from './declare.js';
import { asLocale, fold, isNumberedSection, kindsOf, languageNamed } from './naming.js';
import type { Cells, Table } from './rows.js';
import { areSentences, GLIMPSE, hasLetter, isFalling, meanWords, most, repeats, startsLower, startsUpper } from './sample.js';
import { unwrap } from './unwrap.js';
import { toColumns, type Column, type Roles } from './words.js';

const ROLES: readonly Role[] = ['word', 'hint', 'category', 'image', 'audio'];

/** Numbers, dates, ids, pronunciations and addresses are neither words nor hints. */
const NOT_PROSE = /^([\d\s.,:/%+-]+|\S{0,3}\d{2,}\S*|[[/].*[\]/]|https?:\S+|true|false)$/i;
const PICTURE = /\.(png|jpe?g|gif|svg|webp|avif)(\?\S*)?$/i;
const RECORDING = /\.(mp3|ogg|opus|wav|m4a)(\?\S*)?$/i;
const EMOJI = /^\p{Extended_Pictographic}\P{L}{0,12}$/u;
const QUESTION = /[?？]$|___/;
/** A column whose cells have fewer words on average holds single words. */
const WORD_MEAN = 1.5;
/** Each value of a category has at least so many rows on average, where nothing else marks it out. */
const MIN_GROUP_SIZE = 2;

/** Brackets in the first column hold the word itself. */
const isProse = ({ cells, index }: Column): boolean =>
  most(cells, (cell) => !NOT_PROSE.test((index ? cell : unwrap(cell)).slice(0, GLIMPSE)));
const isSpelled = (column: Column): boolean => isProse(column) && most(column.cells, hasLetter);
const isTongue = ({ kind }: Column): boolean => kind === 'tongue';
const isSerial = ({ kind, cells }: Column): boolean =>
  kind === 'serial' || cells.every((cell, index) => parseInt(cell) > parseInt(cells[index - 1] ?? '-1'));
const holds = ({ cells }: Column, pattern: RegExp): boolean => most(cells, (cell) => pattern.test(cell));
const nameOf = ({ header, cells }: Column): string => header ?? cells[0] ?? '';

const holder = (columns: readonly Column[], role: Role): Column | undefined => columns.find((column) => column.role === role);

/** The columns that neither a role nor a known name has settled. */
const open = (columns: readonly Column[]): Column[] =>
  columns.filter(({ role, kind, cells }) => !role && cells.length && (!kind || kind === 'tongue' || kind === 'answer'));

/** Gives a role that is still free to the first open column that fits, and returns that column. */
function give(columns: readonly Column[], role: Role, fits: (column: Column) => boolean): Column | undefined {
  const column = holder(columns, role) ? undefined : open(columns).find(fits);
  if (column) column.role = role;
  return column;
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

/** Two columns can share a role if no row fills both, as with the keys "hint" and "clue". */
function assignNamed(columns: readonly Column[], sample: readonly Cells[]): void {
  for (const kind of [...ROLES, 'answer'] as const) {
    const role = kind === 'answer' ? 'word' : kind;
    for (const column of columns.filter((each) => each.kind === kind)) {
      const clashes = (other: Column): boolean =>
        other.role === role && sample.some((row) => row[other.index]?.trim() && row[column.index]?.trim());
      if (!columns.some(clashes)) column.role = role;
    }
  }
}

/** Whether the first column is a question or a category, and `later` the word. A repeated value alone does not say so. */
function comesSecond(first: Cells, later: Cells): boolean {
  if (repeats(later)) return false;
  if (most(first, (cell) => QUESTION.test(cell)) && meanWords(later) < meanWords(first)) return true;
  if (meanWords(later) >= WORD_MEAN) return false;
  if (areSentences(first)) return true;
  const groups = new Set(first).size;
  const arePlurals = most(first, (cell) => startsUpper(cell) && cell.endsWith('s'));
  const isSetOff = (arePlurals && most(later, startsLower)) || first.every(isNumberedSection);
  return repeats(first) && (isSetOff || (groups > 1 && groups * MIN_GROUP_SIZE <= first.length));
}

/** The word is the first language, or else the first column of text, unless that holds questions or categories. */
function assignWord(columns: readonly Column[]): 'named' | 'first' | 'later' {
  give(columns, 'word', isTongue);
  if (holder(columns, 'word')) return 'named';
  const anyColumn = columns.find(({ role, cells }) => !role && cells.length) ?? columns[0];
  const [first = anyColumn, ...others] = open(columns).filter(isSpelled);
  const later = others.find(({ cells }) => comesSecond(first?.cells ?? [], cells));
  const word = later ?? first;
  if (word) word.role = 'word';
  return later ? 'later' : 'first';
}

/** Gives the roles that no name gave. Says whether another reading is nearly as likely. */
function assignByContent(columns: readonly Column[], { format, sample, header }: Table): boolean {
  const isGroup = (column: Column): boolean =>
    repeats(column.cells) && column.cells.length > sample.length / 2 && isProse(column);
  const mayHint = (column: Column): boolean => format === 'pairs' || (isProse(column) && !(header && isGroup(column)));

  give(columns, 'image', (column) => holds(column, PICTURE));
  give(columns, 'audio', (column) => holds(column, RECORDING));
  const word = assignWord(columns);
  const hasUnknownKeys = format === 'json' && hasLetter(header?.[0] ?? '') && open(columns).some(isSpelled);
  // What is typed after a word is its hint, even where it repeats, as "(noun)" does.
  const mayGroup = (format === 'table' || (format !== 'anki' && word === 'later')) && !columns.some(({ kind }) => kind);
  const group = mayGroup && give(columns, 'category', isGroup);
  const hint =
    give(columns, 'hint', (column) => mayHint(column) && isTongue(column)) ??
    give(columns, 'hint', (column) => mayHint(column) && isSpelled(column)) ??
    give(columns, 'hint', mayHint);
  // Numbers after the word are its hint, as in "seven,7", unless they fall as counts do.
  const wordIndex = holder(columns, 'word')?.index ?? 0;
  const numbers = !header && give(columns, 'hint', ({ index, cells }) => index > wordIndex && !isFalling(cells));
  give(columns, 'image', (column) => holds(column, EMOJI));

  const areBothWords = format === 'table' && !header && !!hint && meanWords(hint.cells) < WORD_MEAN;
  return word === 'later' || !!group || !!numbers || (word === 'first' && (hasUnknownKeys || areBothWords));
}

function guess(columns: readonly Column[], table: Table): ListWarning[] {
  assignNamed(columns, table.sample);
  const isInDoubt = assignByContent(columns, table);
  const dropped = columns.filter((column) => !column.role && column.kind !== 'language' && !isSerial(column));
  const warnings = dropped.map((column) => droppedColumn(nameOf(column), column.index));
  const word = holder(columns, 'word');
  if (isInDoubt && word) {
    const parts = columns.flatMap(({ role, index }) => (role ? `column ${index + 1} is the ${role}` : []));
    warnings.unshift(declare('word-column', nameOf(word), `is played: ${parts.join(', ')}`));
  }
  return warnings;
}

export function findRoles(table: Table, choice?: ColumnChoice): Roles {
  const columns = toColumns(table, table.kinds ?? kindsOf(table.header ?? []));
  if (choice) assignChosen(columns, choice);
  const warnings = choice ? [] : guess(columns, table);
  const word = holder(columns, 'word');
  const [stated, other] = new Set(columns.find(({ kind }) => kind === 'language')?.cells);
  const named = word?.header && (choice || isTongue(word)) ? languageNamed(word.header) : undefined;
  return { columns, warnings, isChosen: !!choice, locale: named ?? (other ? undefined : asLocale(stated)) };
}
