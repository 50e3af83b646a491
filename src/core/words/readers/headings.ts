// The ways to write a heading above some words. A file uses those that its entries do not look like.
import { isNumberedSection } from './naming.js';
import { hasLetter, most, share, startsLower, type Line } from './sample.js';

export interface Style {
  /** The heading's text, if the line is one. */
  readonly nameOf: (line: string, place: number) => string | false | undefined;
  /** Whether such a line could as well be a word. */
  readonly isDoubtful?: boolean;
  /** Whether it has no mark to search the file for. */
  readonly isBare?: boolean;
}

export const HASHED = /^\s*"?#+(?![#\d,;\t])(.*)/;
export const BEFORE_COLON = /^([^,;\t|:=]+):[\s,;"*]*$/;
const HASHTAG = /^\s*"?#[^\s#]/;
const BRACKETED = /^\s*\[([^\]]{2,})\][\s,;]*$/;
const HAS_CELLS = /[,;\t|][^\s,;|"]|[,;\t]"[^"]|\s[-–—=]\s/;
const BLANK_BEFORE = /(\n[\s,;]*\n|\r[\s,;]*\r)\s*$/;
const SECOND_BLOCK = /(\n[ \r]*\n|\r *\r)\p{L}/u;
const LETTER_HEAD = /^(.)\s+\1\S/i;
const MIN_LETTER_HEADS = 3;
/** How far the text is searched on either side of a line. */
const REACH = 80;
/** A style that more of the lines have is the entries' own. */
const MAX_HEADING_SHARE = 0.6;
/** "Week 1" must be among so many first lines for later ones to count. */
const FIRST_SECTION_LINES = 3;

/** `plain` is the sample without its marked headings, and `marker` is the bullet, if most entries have one. */
export function headingStyles(text: string, sample: readonly Line[], plain: readonly string[], marker?: RegExp): Style[] {
  const texts = sample.map((line) => line.text);
  const isUsual = (test: (line: string) => boolean): boolean => share(texts, test) > MAX_HEADING_SHARE;
  const startsBlock = (place: number): boolean =>
    place === sample[0]?.place || BLANK_BEFORE.test(text.slice(Math.max(0, place - REACH), place));

  const hasCells = share(plain, (line) => HAS_CELLS.test(line)) >= 0.5;
  const isRow = (line: string): boolean => hasCells && HAS_CELLS.test(line);
  const firstEntry = sample.find((line) => !HASHED.test(line.text))?.place ?? 0;
  const hashed = (line: string, place: number): string | false | undefined => {
    // "# Format: word;hint" above a table is a comment, and within it a row.
    const isInTable = isRow(line) && place > firstEntry && !startsBlock(place);
    return !HASHTAG.test(line) && !isInTable && HASHED.exec(line)?.[1];
  };
  const hasColons = most(plain, (line) => /^[^,;\t]+:/.test(line));
  const beforeColon = (line: string, place: number): string | false | undefined => {
    const name = BEFORE_COLON.exec(line)?.[1];
    // Among "word: hint" lines, "word:" is a word that lacks its hint.
    const lacksHint = hasColons && !name?.includes(' ') && !startsBlock(place);
    return !lacksHint && !isRow(line) && name;
  };
  const styles: Style[] = [{ nameOf: hashed }];

  if (!isUsual((line) => HASHTAG.test(line))) {
    styles.push({ nameOf: (line) => HASHTAG.test(line) && !isRow(line) && HASHED.exec(line)?.[1], isDoubtful: true });
  }
  styles.push({ nameOf: beforeColon });
  if (!isUsual((line) => BRACKETED.test(line))) styles.push({ nameOf: (line) => BRACKETED.exec(line)?.[1] });
  if (texts.slice(0, FIRST_SECTION_LINES).some(isNumberedSection) && !isUsual(isNumberedSection)) {
    styles.push({ nameOf: (line) => isNumberedSection(line) && line, isBare: true });
  }
  // "A" above the words with an a, as in a glossary.
  const headsLetter = (line: string, place: number): boolean =>
    line.length === 1 && LETTER_HEAD.test(text.slice(place, place + REACH));
  if (sample.filter((line) => headsLetter(line.text, line.place)).length >= MIN_LETTER_HEADS) {
    styles.push({ nameOf: (line, place) => headsLetter(line, place) && line, isBare: true, isDoubtful: true });
  }

  // "Fruit" above each block of a list. A capital tells only where no word has one.
  const isCapitalHead = (line: string): boolean => !startsLower(line) && !/[,;\t:-][\s,;]*[^\s,;]/.test(line);
  const fits = (line: Line): boolean => (startsBlock(line.place) ? isCapitalHead(line.text) : startsLower(line.text));
  const hasCapitalHeads = sample.every(fits) && most(texts, startsLower) && SECOND_BLOCK.test(text.trim());
  const headsBlock = (line: string, place: number): boolean => {
    const end = place + line.length;
    return hasCapitalHeads ? !startsLower(line) : !!marker?.test(text.slice(end, end + REACH).trimStart());
  };
  if (hasCapitalHeads || marker) {
    const nameOf: Style['nameOf'] = (line, place) => hasLetter(line) && startsBlock(place) && headsBlock(line, place) && line;
    styles.push({ nameOf, isBare: true, isDoubtful: true });
  }
  return styles;
}
