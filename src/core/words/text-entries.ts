// The lines of a text as entries, found by their offsets.
import { LARGE_TEXT, type Entries } from './entries.js';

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
