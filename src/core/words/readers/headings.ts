// The ways to mark a heading, and the unmarked ones that the `headings` option can name.
import type { HeadingStyle } from '../reading.js';
import { endOfLine } from '../text-entries.js';
import { isSectionName, basicKindOf } from './naming.js';
import { hasLetter, most, share, startsLower } from './sample.js';

/** Gives a heading's text if the line is one. `place` is the line's offset in `file`. */
export type Style = (line: string, place: number, file: string) => string | false | undefined;

/** "## Birds" or "#Birds". */
export const HASHED = /^\s*"?#+(?![#\d,;\t])(.*)/;
export const BEFORE_COLON = /^([^,;\t|:=]+):[\s,;"*]*$/;
const HASHTAG = /^\s*"?#[^\s#]/;
/** "[Birds]", "<Birds>", "【Birds】" or "== Birds ==". */
const ENCLOSED = /^\s*(?:[[<【]|[-=~]{2,})([^[\]<>=~]{2,}?)(?:[\]>】]|[-=~]{2,})[\s,;]*$/;
const BOLD = /^\*\*[^*]+\*\*\s*$/;
/** "Week 2", "Week 2: Birds" or "Topic: Birds". */
const LABELLED = /^([^\s\d:]+)( \d{1,3})?(?:(?::| [-–—]) ([^,;\t]+))?[\s,;]*$/;
const HAS_CELLS = /[,;\t|][^\s,;|"]|[,;\t]"[^"]|\s[-–—=]\s/;
const BLANK_BEFORE = /(^|\n[\s,;]*\n|\r[\s,;]*\r)\s*$/;
/** How far the text is searched on either side of a line. */
const REACH = 80;

export const startsBlock = (file: string, place: number): boolean =>
  BLANK_BEFORE.test(file.slice(Math.max(0, place - REACH), place));

function labelled(line: string): string | false | undefined {
  const [, label = '', number, name] = LABELLED.exec(line) ?? [];
  if (number) return !startsLower(label) && isSectionName(label) && line;
  return !!name && !startsLower(label) && !startsLower(name) && basicKindOf(label) === 'category' && name;
}

/** The styles whose mark can be searched for. A mark that nearly all lines have is the entries' own. */
export function markedStyles(texts: readonly string[]): Style[] {
  const entries = texts.filter((line) => !HASHED.test(line) && !BEFORE_COLON.test(line));
  const isTable = share(entries, (line) => HAS_CELLS.test(line)) >= 0.5;
  const hasColons = most(entries, (line) => /^[^,;\t]+:/.test(line));
  const isRow = (line: string): boolean => isTable && HAS_CELLS.test(line);
  const isOwn = (pattern: RegExp): boolean => most(texts.slice(texts.length > 1 ? 1 : 0), (line) => pattern.test(line));
  const [hasHashtags, areEnclosed] = [isOwn(HASHTAG), isOwn(ENCLOSED)];
  const isAbove = (line: string): boolean => texts.indexOf(line) >= 0 && texts.indexOf(line) < texts.indexOf(entries[0] ?? '');
  return [
    // "# Format: word;hint" above a table is a comment, and within it a row.
    (line, place, file): ReturnType<Style> => {
      const name = HASHED.exec(line)?.[1];
      if (name === undefined) return name;
      return (
        !(HASHTAG.test(line) ? hasHashtags || isRow(line) : isRow(line) && !isAbove(line) && !startsBlock(file, place)) && name
      );
    },
    // Among "word: hint" lines, "word:" is a word that lacks its hint.
    (line, place, file): ReturnType<Style> => {
      const name = BEFORE_COLON.exec(line)?.[1];
      return name && !isRow(line) && !(hasColons && !name.includes(' ') && !startsBlock(file, place)) && name;
    },
    (line): ReturnType<Style> => !areEnclosed && ENCLOSED.exec(line)?.[1],
  ];
}

/** The styles that count only where the list opens with one, and for which each line of the file must be looked at. */
export function openingStyles(texts: readonly string[]): Style[] {
  const opens = (style: (line: string) => unknown): boolean => texts.slice(0, 3).some(style) && !most(texts, style);
  const bold = (line: string): string | false => BOLD.test(line) && line;
  // One "Level 9" may be a name. A first section, or several, are headings.
  const [first = '', second] = texts.filter(labelled);
  const hasSections =
    opens(labelled) &&
    (second !== undefined || first === texts[0]) &&
    (second !== undefined || / 1\b|:/.test(first) || texts.slice(1).every(startsLower));
  const hasBold = opens(bold) && texts.filter(bold).length > 1 && texts.filter(bold).length * 2 < texts.length;
  return [...(hasSections ? [labelled] : []), ...(hasBold ? [bold] : [])];
}

/** In a list with bullets, a line without one that opens a block of them. */
export function aboveBullets(bullet: RegExp): Style {
  return (line, place, file) => {
    const end = endOfLine(file, place);
    const [below = ''] = file
      .slice(end, end + REACH)
      .trimStart()
      .split(/[\r\n]/);
    // With cells like those of the next line, it is a table's header.
    const isRow = HAS_CELLS.test(line) && HAS_CELLS.test(below.replace(bullet, ''));
    return hasLetter(line) && startsBlock(file, place) && bullet.test(below) && !isRow && line;
  };
}

export const UNMARKED_STYLES: Readonly<Record<Exclude<HeadingStyle, 'none'>, Style>> = {
  capitals: (line) => line === line.toUpperCase() && line !== line.toLowerCase() && !HAS_CELLS.test(line) && line,
  blocks: (line, place, file) => hasLetter(line) && startsBlock(file, place) && line,
  unindented: (line) => /^\S/.test(line) && line,
  alone: (line) => hasLetter(line) && !HAS_CELLS.test(line) && !/: \S/.test(line) && line,
};
