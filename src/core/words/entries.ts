import type { ListWarning } from './warning.js';
import type { Word } from '../word.js';

export interface RawWord extends Partial<Word> {
  readonly warning?: ListWarning;
}

export type Entry = string | RawWord;

/**
 * A list's entries, unchecked and read on demand. Each has a place from 0 to `span`; a place may hold none.
 * In a text a place is a character offset, so that a file needs no index: a random offset that starts a line is a fair draw.
 */
export interface Entries<Item = Entry> {
  readonly span: number;
  /** Too many to check before the first round. */
  readonly large: boolean;
  at(place: number): Item | undefined;
  /** The next place that may hold an entry, or `span` at the end. */
  after(place: number): number;
  /** Quick when asked in rising order. */
  lineOf(place: number): number;
}

// Large lists are drawn from in another way, so these two are part of the promised seeded order.
export const LARGE_TEXT = 2 ** 17;
const LARGE_ARRAY = 2 ** 14;

export function arrayEntries<Item>(
  items: readonly (Item | undefined)[],
  lineOf: (place: number) => number = (place): number => place + 1,
): Entries<Item> {
  return {
    span: items.length,
    large: items.length > LARGE_ARRAY,
    at: (place: number): Item | undefined => items[place],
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
    if (place < last) {
      line = 1;
      end = endOfLine(text, 0);
    }
    last = place;
    for (; end < place; line++) end = endOfLine(text, end + (text.startsWith('\r\n', end) ? 2 : 1));
    return line;
  };
}

/** One entry a line, or between each two of a further `mark`, which is a comma, semicolon or space. */
export function lineEntries<Item>(
  text: string,
  read: (line: string, place: number) => Item | undefined,
  mark: string = '\n',
): Entries<Item> {
  const rest = new RegExp(`[^\r\n${mark}]*`, 'y');
  const markCode = mark.charCodeAt(0);
  return {
    span: text.length,
    large: text.length > LARGE_TEXT,
    at: (place: number): Item | undefined => {
      const before = place ? text.charCodeAt(place - 1) : markCode;
      const line = (before === 10 || before === 13 || before === markCode) && text.slice(place, endOf(rest, text, place));
      return line ? read(line, place) : undefined;
    },
    after: (place: number): number => endOf(rest, text, place) + 1,
    lineOf: lineCounter(text),
  };
}

/** Every item that `expand` makes of each entry, read now. Each keeps its entry's line. */
export function expandEntries<From, Item>(
  sources: readonly Entries<From>[],
  expand: (entry: From, source: number) => Item[],
): Entries<Item> {
  const items: Item[] = [];
  const lines: number[] = [];
  for (const [index, entries] of sources.entries()) {
    for (let place = 0; place < entries.span; place = entries.after(place)) {
      const entry = entries.at(place);
      for (const item of entry ? expand(entry, index) : []) {
        items.push(item);
        lines.push(entries.lineOf(place));
      }
    }
  }
  return arrayEntries(items, (index) => lines[index] ?? 0);
}

export function mapEntries<From, Item>(entries: Entries<From>, change: (entry: From) => Item | undefined): Entries<Item> {
  return {
    ...entries,
    at: (place: number): Item | undefined => {
      const entry = entries.at(place);
      return entry ? change(entry) : undefined;
    },
  };
}
