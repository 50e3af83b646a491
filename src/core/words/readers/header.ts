// Whether a row names the columns below it.
import { isAcceptName } from './accept.js';
import { isTellingName, kindOf } from './column-names.js';
import { asLocale, languageNamed } from './naming.js';
import type { Cells } from './rows.js';
import { columnOf, filled, hasLetter, most, startsLower, startsUpper, wordCount } from './sample.js';

const isShort = (cell: string): boolean => wordCount(cell) <= 3;

/** Whether some cell of the top row differs from its column in the given way. */
const differs = (top: Cells, below: readonly Cells[], test: (name: string, column: Cells) => boolean): boolean =>
  top.some((name, index) => test(name.trim(), columnOf(below, index)));

export const isCapitalised = (top: Cells, below: readonly Cells[]): boolean =>
  !top.some(startsLower) && differs(top, below, (name, column) => startsUpper(name) && most(column, startsLower));

const isAboveNumbers = (name: string, column: Cells): boolean =>
  hasLetter(name) && column.length > 1 && column.every((cell) => /^\d+$/.test(cell));

const isAboveSentences = (name: string, column: Cells): boolean =>
  wordCount(name) === 1 && most(column, (cell) => !isShort(cell));

/** The number of languages that a row names. Above more of them, or above words as short as a code, they are words. */
function countLanguages(cells: Cells, below: readonly Cells[]): number {
  // The look-up is slow, so it is spared for "owl" and for phrases.
  const names = cells.filter((cell) => wordCount(cell) <= (startsLower(cell) ? 1 : 2) && !/^[a-z]{3}$/i.test(cell.trim()));
  if (names.length < Math.min(2, cells.length - 1) || (names.length < 2 && !cells.some(kindOf))) return 0;
  const languages = new Set(names.flatMap((name) => languageNamed(name) ?? []));
  const isAsShort = (cell: string): boolean => cell.trim().length <= 3;
  const areWords = (): boolean =>
    most(columnOf(below, 0), languageNamed) || (cells.every(isAsShort) && most(filled(below.flat()), isAsShort));
  return languages.size && !areWords() ? languages.size : 0;
}

const namesAnswers = (top: Cells): boolean =>
  top.some(isAcceptName) && top.some((name) => kindOf(name) === 'word' || /^text$/i.test(name));

/** Two names that are seldom words. A header that shows less comes with a warning. */
export function isEvidentHeader(top: Cells): boolean {
  if (namesAnswers(top)) return true;
  const telling = top.filter(isTellingName);
  const kinds = new Set(top.map(kindOf).filter(Boolean));
  if (telling.length > 1 || kinds.size > 2 || (kinds.has('word') && (kinds.has('serial') || kinds.has('other')))) return true;
  // A code such as "it" counts only beside other codes.
  const languages = top.filter((cell) => (!asLocale(cell) || top.filter(asLocale).length > 1) && languageNamed(cell));
  return telling.length + languages.length > 1;
}

/** People who type hints seldom type a header, so there every cell must be a name. */
export function isHeader(top: Cells, below: readonly Cells[], isTyped: boolean = false): boolean {
  const cells = filled(top);
  if (!isTyped && namesAnswers(top)) return true;
  if (cells.length < 2 || (!below.length && !cells.every(isTellingName))) return false;
  // "Answer, solution" and "Week 1, Week 2" are two of a kind.
  const known = cells.flatMap((cell) => kindOf(cell) ?? []);
  const kinds = new Set(known.map((kind) => (kind === 'answer' ? 'word' : kind)));
  const isTelling = cells.some(isTellingName);
  const hasCapitals = !cells.some(startsLower);
  if (isTyped) {
    // "question - answer" is a pair of opposites.
    const namesRoles =
      known.length === cells.length &&
      kinds.size > 1 &&
      isTelling &&
      (hasCapitals || (known[0] === 'word' && known[1] === 'hint'));
    return (
      namesRoles ||
      countLanguages(cells, below) === cells.length ||
      (hasCapitals && known[0] === 'word' && countLanguages(cells, below) > 0)
    );
  }
  if (differs(top, below, isAboveNumbers) || kinds.size > 2 || (kinds.size > 1 && (isTelling || hasCapitals))) return true;
  const languages = countLanguages(cells, below);
  if (languages > 1 || (languages && (isTelling || (kinds.size && hasCapitals)))) return true;
  // One name is no header, unless its row differs from those below it in some other way.
  const namesLater = hasCapitals && top.slice(1).some(isTellingName);
  const isNamed = known.length < 2 ? isTelling || languages > 0 || known[0] === 'word' : cells.length > 2 && isTelling;
  const standsOut =
    namesLater ||
    (cells.length > 2 && (hasCapitals || cells.every((cell) => wordCount(cell) === 1))) ||
    isCapitalised(top, below) ||
    differs(top, below, isAboveSentences);
  return isNamed && standsOut && cells.every(isShort);
}
