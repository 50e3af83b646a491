// Which column of a table holds what: by its header, else by what is in it.
import { asLocale, roleOf, type Role } from './headers.js';
import { hasLetter, share, startsLower, wordCount } from './sample.js';
import { filled } from './separators.js';

export type Row = readonly string[];

/** Column numbers, from 0. */
export interface Columns {
  readonly word: number;
  readonly hint?: number;
  readonly category?: number;
  readonly locale?: string;
  /** Whether another reading is nearly as likely. */
  readonly isGuess?: boolean;
}

interface Profile {
  readonly index: number;
  readonly cells: readonly string[];
  readonly meanWords: number;
  readonly repeats: boolean;
}

/** Numbers, dates, ids, pronunciations and addresses are neither words nor hints. */
const NOT_PROSE = /^\s*([\d\s.,:/%+-]+|\S{0,3}\d{2,}\S*|[[/].*[\]/]|https?:\S+|true|false)\s*$/i;

function profiles(rows: readonly Row[]): Profile[] {
  const width = Math.max(0, ...rows.map((row) => row.length));
  return Array.from({ length: width }, (_, index) => {
    const cells = filled(rows.map((row) => row[index] ?? ''));
    const meanWords = cells.reduce((sum, cell) => sum + wordCount(cell), 0) / cells.length;
    return {
      index,
      cells,
      meanWords,
      repeats: new Set(cells.map((cell) => cell.trim())).size <= cells.length * 0.7 && meanWords < 4,
    };
  }).filter(({ cells }) => share(cells, (cell) => !NOT_PROSE.test(cell)) > 0.5);
}

/** How many of a row's cells are names of columns. A numbered series, such as "Week 1, Week 2", names categories instead. */
export function countNames(row: Row): number {
  const cells = filled(row);
  const roles = cells.flatMap((cell) => roleOf(cell) ?? []);
  if (cells.length < 2) return 0;
  if (roles.every((role) => role === 'tongue')) return roles.length > 1 ? roles.length : 0;
  const kinds = new Set(roles);
  if (kinds.size > 1) return kinds.size;
  const isPlain = cells.every((cell) => wordCount(cell) < 3);
  // One weak name among data is chance: "name,Nombre".
  return Number(isPlain && roles.length === 1 && (!kinds.has('answer') || cells.every((cell) => !startsLower(cell))));
}

/** Whether the first row has a word above a column of numbers, as only a header does. */
export function namesNumbers([top = [], ...below]: readonly Row[]): boolean {
  return (
    below.length > 1 && top.some((name, index) => hasLetter(name) && below.every((row) => /^\s*\d+\s*$/.test(row[index] ?? '')))
  );
}

/** `roles` has what the header says of each column; what it leaves open comes from the rows. */
export function findColumns(rows: readonly Row[], roles: readonly (Role | undefined)[] = []): Columns {
  const named = (role: Role): number | undefined => (roles.includes(role) ? roles.indexOf(role) : undefined);
  const namedWord = named('word') ?? named('answer');
  let open = profiles(rows).filter(
    ({ index }) => index !== namedWord && (!roles[index] || roles[index] === 'tongue' || roles[index] === 'answer'),
  );
  const take = (profile: Profile | undefined): number | undefined => {
    open = open.filter((other) => other !== profile);
    return profile?.index;
  };

  const spelled = open.filter(({ cells }) => share(cells, hasLetter) > 0.5);
  const varied = spelled.filter(({ repeats }) => !repeats);
  const [first = spelled[0]] = varied;
  // A column of sentences before one of words is a question before its answer.
  const shorter = first && first.meanWords >= 2.5 ? varied.find(({ meanWords }) => meanWords < 1.5) : undefined;
  const word = namedWord ?? take(shorter ?? first) ?? 0;
  const hasNames = roles.some(Boolean);
  const category =
    named('category') ??
    (hasNames ? undefined : take(open.find(({ repeats, cells }) => repeats && cells.length > rows.length / 2)));
  const likelyHint = open.find(({ repeats }) => !repeats);
  const languages = new Set(filled(rows.map((row) => row[named('language') ?? -1] ?? '')));
  return {
    word,
    hint: named('hint') ?? likelyHint?.index,
    category,
    locale: languages.size === 1 ? asLocale([...languages][0]) : undefined,
    isGuess: !hasNames && (!!shorter || category !== undefined || (!!likelyHint && likelyHint.meanWords < 2)),
  };
}

/**
 * Tells a grid in which every cell is a word from a table of words and hints.
 * Such a grid has a category above each column, or is a list that wraps.
 */
export function gridKind(rows: readonly Row[], hasHeader: boolean): 'columns' | 'inline' | undefined {
  const [top = [], ...below] = rows;
  // "owl, fox," goes on in the next line.
  if (top[1]?.startsWith(' ') && rows.slice(0, -1).every((row) => !row.at(-1)?.trim())) return 'inline';
  const columns = profiles(below);
  const areWords = columns.every(({ meanWords, repeats, cells }) => meanWords <= 2 && !repeats && cells.every(hasLetter));
  if (
    columns.length < 2 ||
    !areWords ||
    share(
      columns.flatMap(({ cells }) => cells),
      (cell) => wordCount(cell) === 1,
    ) < 0.6
  )
    return undefined;
  const names = columns.map(({ index }) => top[index]?.trim() ?? '');
  // Under plain words, a third column that few rows have is more likely a comma in a hint.
  const areNames = names.every((name) => name && !startsLower(name));
  const isWide = columns.filter(({ cells }) => areNames || cells.length > below.length / 2).length > 2;
  if (!areNames) {
    const hasGaps = rows.some((row) => !row[columns[0]?.index ?? 0]?.trim());
    return names.every(Boolean) && (hasGaps || (hasHeader && isWide)) ? 'columns' : isWide ? 'inline' : undefined;
  }
  const standsOut = columns.some(({ cells }) => share(cells, startsLower) > 0.7);
  const firstIsShorter = columns.some(({ cells }) => cells.length > (columns[0]?.cells.length ?? 0));
  if (standsOut || firstIsShorter || names.every((name) => /\d/.test(name))) return 'columns';
  return isWide ? (top.slice(1).every((cell) => cell.startsWith(' ')) && !hasHeader ? 'inline' : 'columns') : undefined;
}
