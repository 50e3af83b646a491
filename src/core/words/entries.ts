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
