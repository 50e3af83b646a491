// Whether a row names the columns below it.
import { asLocale, isTellingName, kindOf, languageNamed } from './naming.js';
import type { Cells } from './rows.js';
import { areLower, areSentences, columnOf, filled, hasLetter, most, startsLower, startsUpper, wordCount } from './sample.js';

/** A `likely` header is read as one and a `doubtful` one is kept as a row; both are declared. */
export type Verdict = 'evident' | 'likely' | 'doubtful' | undefined;

const MAX_NAME_WORDS = 2;
/** Language codes above words as short as themselves are words too. */
const MAX_CODE_LENGTH = 3;

const isShort = (cell: string): boolean => wordCount(cell) <= MAX_NAME_WORDS;
const isCode = (cell: string): boolean => cell.trim().length === 2 && !!languageNamed(cell);

/** The cells of the top row that differ from their columns in some way. */
const above = (top: Cells, below: readonly Cells[], test: (name: string, column: Cells) => boolean): Cells =>
  top.filter((name, index) => test(name, columnOf(below, index)));

const isCapitalAboveLower = (name: string, column: Cells): boolean => startsUpper(name) && areLower(column);
const isWordAboveSentences = (name: string, column: Cells): boolean => wordCount(name) === 1 && areSentences(column);
const isNameAboveNumbers = (name: string, column: Cells): boolean =>
  hasLetter(name) && column.length > 1 && column.every((cell) => /^\d+$/.test(cell));

/** The look-up of languages is slow, so it is spared for "owl", and for a phrase above more phrases. */
function mayNameLanguage(name: string, column: Cells): boolean {
  const isPhrase = (cell: string): boolean => wordCount(cell) > 1;
  if (isPhrase(name)) return isShort(name) && !(startsLower(name) && most(column, isPhrase));
  return hasLetter(name) && (!/^[a-z]{3}$/i.test(name.trim()) || !!kindOf(name));
}

export const standsOut = (top: Cells, below: readonly Cells[]): boolean =>
  !top.some(startsLower) && above(top, below, isCapitalAboveLower).length > 0;

/** Two languages, or one beside a known name. "French, francés" is a word and its translation. */
function judgeLanguages(top: Cells, below: readonly Cells[], hasName: boolean): Verdict {
  const names = above(top, below, mayNameLanguage);
  if (names.length < 2) return undefined;
  const languages = new Set(names.flatMap((name) => languageNamed(name) ?? []));
  if (!languages.size || most(columnOf(below, 0), languageNamed)) return undefined;
  if (!names.some(isCode)) return languages.size > 1 || hasName ? 'evident' : 'doubtful';
  if (!hasName && most(filled(below.flat()), (cell) => cell.length <= MAX_CODE_LENGTH)) return 'doubtful';
  if (languages.size < 2) return undefined;
  // A name beside a code, as in "French, it", may be chance.
  return hasName || names.length > 2 || names.every(asLocale) ? 'evident' : 'likely';
}

export function judgeHeader(top: Cells, below: readonly Cells[]): Verdict {
  const cells = filled(top);
  if (cells.length < 2 || (!below.length && !cells.every(isTellingName))) return undefined;
  const known = cells.flatMap((cell) => kindOf(cell) ?? []);
  // "Answer, solution" and "Week 1, Week 2" are two of a kind.
  const kinds = new Set(known.map((kind) => (kind === 'answer' ? 'word' : kind)));
  const telling = cells.filter(isTellingName).length;
  const isSetOff = standsOut(top, below);

  if (above(top, below, isNameAboveNumbers).length) return known.length ? 'evident' : 'likely';
  if (kinds.size > 2 || (kinds.size > 1 && (telling > 1 || isSetOff))) return 'evident';
  const byLanguage = judgeLanguages(top, below, telling > 0);
  if (byLanguage === 'evident' || byLanguage === 'likely') return byLanguage;
  if (kinds.size > 1 && (kinds.has('word') || telling)) return 'likely';

  // One name is no header, unless the row differs from those below it in some other way.
  const areShort = cells.every(isShort);
  const namesLaterColumn = known.length === 1 && top.slice(1).some(isTellingName) && !top.some(startsLower);
  const differs = isSetOff || namesLaterColumn || above(top, below, isWordAboveSentences).length > 0;
  if (areShort && namesLaterColumn && isSetOff) return 'evident';
  if (areShort && known.length < 2 && (telling || byLanguage) && differs) return 'likely';
  if (known.join() === 'word' && above(top, below, isCapitalAboveLower).length === cells.length) return 'likely';
  return byLanguage || telling || (areShort && (isSetOff || known.length)) ? 'doubtful' : undefined;
}
