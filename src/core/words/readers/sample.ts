// A sample of a text's lines, and what can be said of some cells.
import { endOfLine } from '../text-entries.js';

export interface Line {
  readonly text: string;
  /** Its offset in the file. */
  readonly place: number;
}

const SPREAD_LINES = 60;
export const SAMPLE_ROWS = 100;
/** So many lines of a sample follow each other in the file. */
export const LEADING_LINES = SAMPLE_ROWS - SPREAD_LINES;
/** Enough of a line to tell its shape. */
export const GLIMPSE = 1000;
export const HEAD_LENGTH = 2 * GLIMPSE;

const CONTENT = /[^\s,;|"]/g;

export const headOf = (text: string): string => text.trimStart().slice(0, HEAD_LENGTH);

/** The first lines and some from all through the file, without empty rows. The work does not grow with the file. */
export function sampleLines(text: string): Line[] {
  const lines: Line[] = [];
  for (let from = 0; lines.length < SAMPLE_ROWS;) {
    CONTENT.lastIndex = from;
    let place = CONTENT.exec(text)?.index;
    if (place === undefined) break;
    const end = endOfLine(text, place);
    while (place > from && !'\r\n'.includes(text.charAt(place - 1))) place--;
    lines.push({ text: text.slice(place, Math.min(end, place + GLIMPSE)), place });
    const left = SAMPLE_ROWS - lines.length;
    const stride = left < SPREAD_LINES ? Math.floor((text.length - end) / (left + 1)) : 0;
    from = endOfLine(text, end + stride);
  }
  return lines;
}

/** The part of `items` that passes a test, from 0 to 1. */
export function share<Item>(items: readonly Item[], test: (item: Item) => unknown): number {
  return items.filter(test).length / (items.length || 1);
}

/** The most frequent value; of equals, the first. */
export function commonest<Value>(values: readonly Value[]): Value | undefined {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((one, other) => other[1] - one[1])[0]?.[0];
}

/** Whether more than half of `items` pass a test. */
export const most = <Item>(items: readonly Item[], test: (item: Item) => unknown): boolean => share(items, test) > 0.5;

export const filled = (cells: readonly string[]): string[] => cells.filter((cell) => cell.trim());

/** The filled cells of one column. */
export const columnOf = (rows: readonly (readonly string[])[], index: number): string[] =>
  filled(rows.map((row) => row[index] ?? '')).map((cell) => cell.trim());

export const widthOf = (rows: readonly (readonly string[])[]): number => Math.max(0, ...rows.map((row) => row.length));

export const meanWords = (cells: readonly string[]): number =>
  cells.reduce((sum, cell) => sum + wordCount(cell), 0) / (cells.length || 1);

// Patterns for all scripts are slow to compile, so a to z is tried first.
export const hasLetter = (text: string): boolean => /[a-z]/i.test(text) || (/[^\0-~]/.test(text) && /\p{L}/u.test(text));

const firstLetter = (text: string): string =>
  /^[\0-@]*([a-z])/i.exec(text)?.[1] ?? /\p{L}/u.exec(text.slice(0, GLIMPSE))?.[0] ?? '';

export const startsUpper = (text: string): boolean => firstLetter(text) !== firstLetter(text).toLowerCase();

export const startsLower = (text: string): boolean => firstLetter(text) !== firstLetter(text).toUpperCase();

export const wordCount = (text: string): number => text.trim().split(/\s+/).length;

export const areSingleWords = (cells: readonly string[]): boolean => most(cells, (cell) => wordCount(cell) === 1);

/** Whether each value stands twice or more, on average. */
export const repeats = (cells: readonly string[]): boolean => cells.length > 2 && new Set(cells).size * 2 <= cells.length;

export const isFalling = (numbers: readonly string[]): boolean =>
  numbers.every((number, index) => Number(number) <= Number(numbers[index - 1] ?? number));
