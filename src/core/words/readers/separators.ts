// What parts the cells of a line.
import { dsvFormat } from 'd3-dsv';
import { QUOTED } from './quotes.js';
import type { Cells } from './rows.js';
import { commonest, GLIMPSE, most, share, startsLower, wordCount } from './sample.js';

export interface Separator {
  readonly mark: string;
  /** True for a table's; false for one that people type between a word and its hint. */
  readonly isDelimiter: boolean;
  readonly split: (line: string) => string[];
  /** Whether the line has a quote that opens or closes nothing. */
  readonly isBroken?: (line: string) => boolean;
}

export const DELIMITERS = ['\t', ';', ',', '|'];

/** Marks that seldom stand inside a word or phrase. */
const STRONG: Readonly<Record<string, RegExp>> = {
  '-': /\s<?[-–—]+>?\s|\s?[–—→]\s?|-+>|--+|-\s|\s-(?=\p{L})/u,
  ':': /[:：]+(?![:\d]|\/\/)|: /,
  '=': /<?=+>?/,
  ';': /;(?! )/,
  ',': /,(?! )/,
  '|': /\|/,
};
/** Marks that often do, and so count only where nothing else parts the line. */
const WEAK: Readonly<Record<string, RegExp>> = {
  '/': /\s\/\s/,
  '(': /\s[([](?=.*[)\]]\W*$)/,
  ' ': /(?<=\S) {2,}(?=\S)/,
  ';': /;/,
  ',': /,/,
  '،': /،/,
  '、': /、/,
  '，': /，/,
};
const TYPED = '-:=/( ';
/** What parts one line from its hint even where its neighbours have none. */
const CLEAR = /\s+(?:[-–—]+>?|=>?|→)\s+(?=\S)|:\s+(?=\S)/;
/** A run of symbols inside a line that has no rule above and is no part of spelling. */
const ODD_MARK =
  /(?<=\S)(?:\s?[~*#@>^\\•·]+\s?|\s?\/\/+\s?|\s?(?:\.\.+|…)\s?|\s(?:[_+%$]+|[^\w\s&\0-\x7f\p{L}\p{N}\p{P}])\s|\|\|)(?=\S)/gu;
/** Marks that are part of spelling too: "owl/Eule", "owl-hunts at night", "owl. Hunts at night". */
const LAST_RESORT = /\/|(?<=^\S+)-(?=[^\s-]+ \S)|(?<=\p{L}{3})[.?] (?=\S)/gu;
const MIN_ODD_SHARE = 0.6;

function typed(mark: string, find: (line: string) => RegExpExecArray | null | undefined): Separator {
  const split = (line: string): string[] => {
    const found = find(line.slice(0, GLIMPSE));
    if (!found) return [line];
    const hint = line.slice(found.index + found[0].length);
    const end = mark === '(' ? Math.max(hint.lastIndexOf(')'), hint.lastIndexOf(']')) : undefined;
    return [line.slice(0, found.index), hint.slice(0, end)];
  };
  return { mark, isDelimiter: false, split };
}

export const splitClear = typed('-', (line) => CLEAR.exec(line)).split;

export const hasClearMark = (line: string): boolean => CLEAR.test(line.slice(0, GLIMPSE));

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

export function separatorFor(mark: string): Separator {
  const pattern = TYPED.includes(mark) ? (STRONG[mark] ?? WEAK[mark]) : undefined;
  return pattern ? typed(mark, (line) => pattern.exec(line)) : delimiter(mark);
}

function earliest(line: string, marks: Readonly<Record<string, RegExp>>): string | undefined {
  const found = Object.entries(marks).map(([mark, pattern]) => ({ mark, at: line.search(pattern) }));
  return found.filter(({ at }) => at >= 0).sort((one, other) => one.at - other.at)[0]?.mark;
}

/** The mark that a line seems to be parted by. */
function vote(line: string): string | undefined {
  const bare = line.replace(/"[^"]*"/g, 'x').replace(/^[\s,;]+|[\s,;]+$/g, '');
  if (bare.includes('\t')) return '\t';
  return bare.startsWith('|') ? '|' : (earliest(bare, STRONG) ?? earliest(bare, WEAK));
}

/** Any mark that stands once in most lines, before any of the usual ones. */
function oddSeparator(lines: readonly string[], pattern: RegExp): Separator | undefined {
  const marks = lines.map((line) => {
    const [found, again] = line.matchAll(pattern);
    return found && !again && !vote(`${line.slice(0, found.index)}x`) ? found[0].trim() : undefined;
  });
  const mark = commonest(marks.filter(Boolean));
  if (!mark || lines.length < 2 || share(marks, (each) => each === mark) < MIN_ODD_SHARE) return undefined;
  return typed(` ${mark}`, (line) => [...line.matchAll(pattern)].find(([found]) => found.trim() === mark));
}

/** Whether a separator is one of those found only because most lines have it. */
export const isOdd = ({ mark }: Separator): boolean => mark.length > 1;

export function likeliestSeparator(lines: readonly string[], allows: (mark: string) => boolean): Separator | undefined {
  // The commonest file of all needs none of the weighing below.
  const marked = lines.filter((line) => /[^\w'\u00c0-\u052f-]/.test(line.trim()));
  const mayBeOdd = allows('~') && marked.length > lines.length / 2;
  const votes = marked.flatMap((line) => vote(line) ?? []).filter(allows);
  const mark = commonest(votes);
  const isSettled = votes.length > lines.length / 2;
  const odd = mayBeOdd && (oddSeparator(lines, ODD_MARK) ?? (!isSettled && oddSeparator(lines, LAST_RESORT)));
  if (odd) return odd;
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
