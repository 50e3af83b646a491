import type { ListWarning } from './warning.js';
import type { Word } from '../word.js';

export interface RawWord extends Partial<Word> {
  /** Its message continues "Line 3 …". */
  readonly warning?: Pick<ListWarning, 'code' | 'message'>;
}

export type Entry = string | RawWord;

/**
 * A list's entries, unchecked and read on demand. Each has a place from 0 to `span`; a place may hold none.
 * In a text a place is a character offset, so that a file needs no index: a random offset that starts a line is a fair draw.
 */
export interface Entries {
  readonly span: number;
  /** Too many to check before the first round. */
  readonly large: boolean;
  at(place: number): Entry | undefined;
  /** The next place that may hold an entry, or `span` at the end. */
  after(place: number): number;
  /** Quick when asked in rising order. */
  lineOf(place: number): number;
}

export type { Reading } from './reading.js';

// Large lists are drawn from in another way, so these two are part of the promised seeded order.
export const LARGE_TEXT = 2 ** 17;
const LARGE_ARRAY = 2 ** 14;

export function arrayEntries(
  items: readonly (Entry | undefined)[],
  lineOf: (place: number) => number = (place): number => place + 1,
): Entries {
  return {
    span: items.length,
    large: items.length > LARGE_ARRAY,
    at: (place: number): Entry | undefined => items[place],
    after: (place: number): number => place + 1,
    lineOf,
  };
}

const REST_OF_LINE = /[^\r\n]*/y;

function endOf(rest: RegExp, text: string, from: number): number {
  rest.lastIndex = from;
  return rest.test(text) ? rest.lastIndex : text.length;
}

export const endOfLine = (text: string, from: number): number => endOf(REST_OF_LINE, text, from);

/** Turns offsets into line numbers, counting on from the last answer. */
export function lineCounter(text: string): (place: number) => number {
  let line = 1;
  let end = -1;
  let last = Infinity;
  return (place: number): number => {
    if (place < last) [line, end] = [1, endOfLine(text, 0)];
    last = place;
    for (; end < place; line++) end = endOfLine(text, end + (text.startsWith('\r\n', end) ? 2 : 1));
    return line;
  };
}

/** One entry a line, or between each two of a further `mark`, which is a comma, semicolon or space. */
export function lineEntries(
  text: string,
  read: (line: string, place: number) => Entry | undefined,
  mark: string = '\n',
): Entries {
  const rest = new RegExp(`[^\r\n${mark}]*`, 'y');
  const markCode = mark.charCodeAt(0);
  return {
    span: text.length,
    large: text.length > LARGE_TEXT,
    at: (place: number): Entry | undefined => {
      const before = place ? text.charCodeAt(place - 1) : markCode;
      const line = (before === 10 || before === 13 || before === markCode) && text.slice(place, endOf(rest, text, place));
      return line ? read(line, place) : undefined;
    },
    after: (place: number): number => endOf(rest, text, place) + 1,
    lineOf: lineCounter(text),
  };
}
