// The marks that people type between a word and its hint, and which mark a line seems to have.
import { AFTER_HEADWORD } from './notes.js';
import { GLIMPSE } from './sample.js';

export interface Separator {
  readonly mark: string;
  /** True for a table's; false for one that people type between a word and its hint. */
  readonly isDelimiter: boolean;
  readonly split: (line: string) => string[];
  /** Whether the line has a quote that opens or closes nothing. */
  readonly isBroken?: (line: string) => boolean;
}

/** Marks that seldom stand inside a word or phrase. */
const STRONG: Readonly<Record<string, RegExp>> = {
  '-': /\s<?[-–—]+>?\s|\s?[–—→]\s?|-+>|--+|-\s|\s-(?=\p{L})/u,
  ':': /[:：]+(?:\*\*)?(?![:\d]|\/\/)|: /,
  '=': /<?=+>?/,
  ';': /;(?! )/,
  ',': /,(?! )/,
  '|': /\|/,
};
/** Marks that often do, and so count only where nothing else parts the line. */
const WEAK: Readonly<Record<string, RegExp>> = {
  '/': /\s\/\s/,
  '(': /\s[([](?=.*[)\]][^\p{L}\d]*$)/u,
  ')': AFTER_HEADWORD,
  ' ': /(?<=\S) {2,}(?=\S)/,
  ';': /;/,
  ',': /,/,
  '،': /،/,
  '、': /、/,
  '，': /，/,
};
const TYPED = '-:=/() ';
/** What parts one line from its hint even where its neighbours have none. */
const CLEAR = /\s+(?:[-–—]+>?|=>?|→)\s+(?=\S)|:(?:\*\*)?\s+(?=\S)/;

/** The start of a line, with any marks inside brackets hidden: "owl (bird: brown)" is not parted at its colon. */
function glimpse(line: string): string {
  return line.slice(0, GLIMPSE).replace(/\([^()\t]*\)/g, (inside) => inside.replace(/[-–—→:=,;|]/g, '_'));
}

export function typed(mark: string, find: (line: string) => RegExpExecArray | null | undefined): Separator {
  const split = (line: string): string[] => {
    const found = find(glimpse(line));
    if (!found) return [line];
    const hint = line.slice(found.index + found[0].length);
    const end = mark === '(' ? Math.max(hint.lastIndexOf(')'), hint.lastIndexOf(']')) : undefined;
    return [line.slice(0, found.index), hint.slice(0, end)];
  };
  return { mark, isDelimiter: false, split };
}

export const splitClear = typed('-', (line) => CLEAR.exec(line)).split;

export const hasClearMark = (line: string): boolean => CLEAR.test(glimpse(line));

/** `undefined` for a table's delimiter. */
export function typedSeparator(mark: string): Separator | undefined {
  const pattern = TYPED.includes(mark) ? (STRONG[mark] ?? WEAK[mark]) : undefined;
  return pattern && typed(mark, (line) => pattern.exec(line));
}

function earliest(line: string, marks: Readonly<Record<string, RegExp>>): string | undefined {
  const found = Object.entries(marks).map(([mark, pattern]) => ({ mark, at: line.search(pattern) }));
  return found.filter(({ at }) => at >= 0).sort((one, other) => one.at - other.at)[0]?.mark;
}

/** A bare word, the commonest line of all, needs no weighing of marks. */
export const isMarked = (line: string): boolean => /[^\w'\u00c0-\u052f-]/.test(line.trim());

/** The mark that a line seems to be parted by. */
export function vote(line: string): string | undefined {
  const bare = glimpse(line)
    .replace(/"[^"]*"/g, 'x')
    .replace(/^[\s,;]+|[\s,;]+$/g, '');
  if (bare.includes('\t')) return '\t';
  return bare.startsWith('|') ? '|' : (earliest(bare, STRONG) ?? earliest(bare, WEAK));
}

export const votesOf = (lines: readonly string[]): string[] => lines.filter(isMarked).flatMap((line) => vote(line) ?? []);
