// Whether a row names the columns below it.
import type { ColumnChoice } from '../reading.js';
import { asLocale, fold, isTellingName, kindOf, languageNamed, type Kind } from './naming.js';
import type { Cells } from './rows.js';
import {
  columnOf,
  filled,
  hasLetter,
  meanWords,
  most,
  SENTENCE_MEAN,
  share,
  startsLower,
  startsUpper,
  wordCount,
} from './sample.js';
import { MIN_LOWER_SHARE } from './titles.js';

/** A `likely` header is read as one and a `doubtful` one is kept as a row; both are declared. */
export type Verdict = 'evident' | 'likely' | 'doubtful' | undefined;

const MAX_NAME_WORDS = 2;
/** Language codes above words as short as themselves are words too. */
const MAX_CODE_LENGTH = 3;

const isShort = (cell: string): boolean => wordCount(cell) <= MAX_NAME_WORDS;
const isWhole = (cell: string): boolean => /^\d+$/.test(cell);

/** Capitals above a column in lower case. */
export function standsOut(top: Cells, below: readonly Cells[]): boolean {
  const isAboveLower = (name: string, index: number): boolean =>
    startsUpper(name) && share(columnOf(below, index), startsLower) > MIN_LOWER_SHARE;
  return !top.some(startsLower) && top.some(isAboveLower);
}

/** The look-up of languages is left out where the names settle the word and the hint. */
export function kindsOf(header: Cells): (Kind | undefined)[] {
  const kinds = header.map(kindOf);
  const words = kinds.filter((kind) => kind === 'word').length;
  if (words === 1 && kinds.includes('hint')) return kinds;
  const mayBeLanguage = (kind: Kind | undefined): boolean => !kind || (kind === 'word' && words > 1);
  return kinds.map((kind, index) => (mayBeLanguage(kind) && languageNamed(header[index] ?? '') ? 'tongue' : kind));
}

/** Two languages, or one beside a known name. "French, francés" is a word and its translation. */
function judgeLanguages(top: Cells, below: readonly Cells[], hasName: boolean): Verdict {
  const names = filled(top).filter((cell) => isShort(cell) && hasLetter(cell));
  if (names.length < 2) return undefined;
  const languages = new Set(filled(names.map((name) => languageNamed(name) ?? '')));
  const firstWords = columnOf(below, 0);
  if (!languages.size || most(firstWords, languageNamed)) return undefined;
  const areCodes = names.some((name) => name.trim().length === 2 && languageNamed(name));
  if (areCodes && !hasName && most(filled(below.flat()), (cell) => cell.length <= MAX_CODE_LENGTH)) return 'doubtful';
  // A name beside a code, as in "French, it", may be chance.
  if (languages.size > 1 && areCodes && !hasName && !names.every(asLocale) && names.length === 2) return 'likely';
  if (languages.size > 1 || (hasName && !areCodes)) return 'evident';
  return areCodes ? undefined : 'doubtful';
}

export function isNamedIn(row: Cells, columns?: ColumnChoice): boolean {
  const names = Object.values(columns ?? {}).filter((name) => typeof name === 'string');
  return names.length > 0 && row.some((cell) => names.map(fold).includes(fold(cell)));
}

export function judgeHeader(top: Cells, below: readonly Cells[]): Verdict {
  const cells = filled(top);
  if (cells.length < 2) return undefined;
  const known = cells.flatMap((cell) => kindOf(cell) ?? []);
  if (!below.length && !cells.every(isTellingName)) return undefined;
  // "Answer, solution" and "Week 1, Week 2" are two of a kind.
  const kinds = new Set(known.map((kind) => (kind === 'answer' ? 'word' : kind)));
  const telling = cells.filter(isTellingName).length;
  const isSetOff = standsOut(top, below);
  const columns = top.map((_, index) => columnOf(below, index));
  const namesNumbers = columns.some((column, index) => column.length > 1 && column.every(isWhole) && hasLetter(top[index] ?? ''));

  if (kinds.size > 1 && (telling > 1 || isSetOff || namesNumbers || kinds.size > 2)) return 'evident';
  if (namesNumbers) return known.length ? 'evident' : 'likely';
  const byLanguage = judgeLanguages(top, below, telling > 0);
  if (byLanguage === 'evident' || byLanguage === 'likely') return byLanguage;
  if (kinds.size > 1 && (kinds.has('word') || telling)) return 'likely';
  // One known name needs the row to differ from those below it in some other way.
  const isAboveSentences = columns.some(
    (column, index) => meanWords(column) >= SENTENCE_MEAN && wordCount(top[index] ?? '') === 1,
  );
  const namesLaterColumn = top.slice(1).some(isTellingName) && known.length === 1;
  const differs = isSetOff || isAboveSentences || (namesLaterColumn && !top.some(startsLower));
  if (cells.every(isShort) && namesLaterColumn && isSetOff) return 'evident';
  if (cells.every(isShort) && (telling === 1 || byLanguage) && known.length < 2 && differs) return 'likely';
  return byLanguage ?? (telling || (cells.every(isShort) && (isSetOff || known.length)) ? 'doubtful' : undefined);
}
