import { endOfLine } from '../entries.js';

export interface Line {
  readonly text: string;
  /** Its offset in the file. */
  readonly place: number;
}

const HEAD_LINES = 40;
const SPREAD_LINES = 60;
/** Enough of a line to tell its shape. */
const GLIMPSE = 1000;

const CONTENT = /[^\s,;|"]/g;

/** The first lines and some from all through the file, without empty rows. The work does not grow with the file. */
export function sampleLines(text: string): Line[] {
  const lines: Line[] = [];
  for (let from = 0; lines.length < HEAD_LINES + SPREAD_LINES;) {
    CONTENT.lastIndex = from;
    let place = CONTENT.exec(text)?.index;
    if (place === undefined) break;
    const end = endOfLine(text, place);
    while (place > from && !'\r\n'.includes(text.charAt(place - 1))) place--;
    lines.push({ text: text.slice(place, Math.min(end, place + GLIMPSE)), place });
    const left = HEAD_LINES + SPREAD_LINES - lines.length;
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

export const hasLetter = (text: string): boolean => /[a-z]/i.test(text) || /\p{L}/u.test(text);

export const startsLower = (text: string): boolean => /^\P{L}*\p{Ll}/u.test(text);

export const wordCount = (text: string): number => text.trim().split(/\s+/).length;
