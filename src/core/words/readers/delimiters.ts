// What parts the cells of a table, and the choice among all separators.
import { dsvFormat } from 'd3-dsv';
import { QUOTED } from './quotes.js';
import type { Cells } from './rows.js';
import { commonest, most, share, startsLower, wordCount } from './sample.js';
import { isMarked, typed, typedSeparator, vote, votesOf, type Separator } from './separators.js';

export const DELIMITERS = ['\t', ';', ',', '|'];

/** A run of symbols inside a line that has no rule above and is no part of spelling. */
const ODD_MARK =
  /(?<=\S)(?:\s?[~*#@>^\\•·]+\s?|\s?\/\/+\s?|\s?(?:\.\.+|…[….]*)\s?|\s(?:[_+%$]+|[^\w\s&\0-\x7f\p{L}\p{N}\p{P}])\s|\|\|)(?=\S)/gu;
/** Marks that are part of spelling too: "owl/Eule", "owl-hunts at night", "owl. Hunts at night". */
const LAST_RESORT = /\/|(?<=^\S+)-(?=[^\s-]+ \S)|(?<=\p{L}{3})[.?] (?=\S)/gu;
/** The space in "собака dog", or in "dog собака". */
const CHANGE_OF_SCRIPT = /(?<=[^\P{L}\p{sc=Latn}]\p{M}?) (?=\p{sc=Latn}{2})|(?<=\p{sc=Latn}{2}) (?=[^\P{L}\p{sc=Latn}])/gu;
const MIN_ODD_SHARE = 0.6;

function splitBars(line: string): string[] {
  const inner = line.trim().replace(/^\||\|$/g, '');
  return inner.split(/(?<!\\)\|/).map((cell) => cell.replaceAll('\\|', '|'));
}

export function delimiter(mark: string): Separator {
  if (mark === '|') return { mark, isDelimiter: true, split: splitBars };
  const format = dsvFormat(mark);
  const escaped = `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const quotedCell = new RegExp(`(?<=^|${escaped}) {0,9}(${QUOTED}) *(?=${escaped}|$)`, 'g');
  // A quote that opens a cell and closes within it, as in `"Hoo" is its call`, is plain text.
  const openQuote = new RegExp(`(^|${escaped})"[^"]*($|"\\S)`);
  const isBroken = (line: string): boolean => line.includes('"') && openQuote.test(line.replace(quotedCell, ''));
  // A line is parsed alone, so a quote left open cannot swallow the rows below it. People type spaces around quoted cells.
  const split = (line: string): string[] => {
    if (!line.includes('"')) return line.split(mark);
    if (isBroken(line)) return line.replaceAll('"', '').split(mark);
    if ((mark + line.replace(quotedCell, '')).includes(`${mark}"`)) return line.split(mark);
    return format.parseRows(line.replace(quotedCell, '$1'))[0] ?? [];
  };
  return { mark, isDelimiter: true, split, isBroken };
}

export const separatorFor = (mark: string): Separator => typedSeparator(mark) ?? delimiter(mark);

/** A row of dots is the same mark at any length. */
const markOf = (found: string): string => found.trim().replace(/^[.…]{2,}$|^…$/, '..') || 'the change of script';

/** Any mark that stands once in most lines, before any of the usual ones. */
function oddSeparator(lines: readonly string[], pattern: RegExp): Separator | undefined {
  const marks = lines.map((line) => {
    const [found, again] = line.matchAll(pattern);
    return found && !again && !vote(`${line.slice(0, found.index)}x`) ? markOf(found[0]) : undefined;
  });
  const mark = commonest(marks.filter(Boolean));
  if (!mark || lines.length < 2 || share(marks, (each) => each === mark) < MIN_ODD_SHARE) return undefined;
  return typed(` ${mark}`, (line) => [...line.matchAll(pattern)].find(([found]) => markOf(found) === mark));
}

/** Whether a separator is one of those found only because most lines have it. */
export const isOdd = ({ mark }: Separator): boolean => mark.length > 1;

export function likeliestSeparator(lines: readonly string[], allows: (mark: string) => boolean): Separator | undefined {
  const mayBeOdd = allows('~') && most(lines, isMarked);
  const votes = votesOf(lines).filter(allows);
  const mark = commonest(votes);
  const isSettled = votes.length > lines.length / 2;
  const patterns = isSettled ? [ODD_MARK] : [ODD_MARK, LAST_RESORT, CHANGE_OF_SCRIPT];
  for (const pattern of mayBeOdd ? patterns : []) {
    const odd = oddSeparator(lines, pattern);
    if (odd) return odd;
  }
  return mark === undefined ? undefined : separatorFor(mark);
}

/** Whether a row was parted after several words, and before a space. */
export const isInPhrase = ([left = '', right = '']: Cells): boolean => right.startsWith(' ') && wordCount(left) > 1;

/** "Easy come, easy go": a comma inside a sentence. */
export function partsSayings({ mark, split }: Separator, lines: readonly string[]): boolean {
  const rows = mark === ',' ? lines.map(split) : [];
  const parted = rows.filter((row) => row.length > 1);
  const goesOn = ([left = '', right = '']: string[]): boolean => !startsLower(left) && startsLower(right);
  return most(parted, isInPhrase) && (parted.length < rows.length - 1 || most(parted, goesOn));
}
