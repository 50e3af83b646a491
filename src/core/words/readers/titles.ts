import type { ListWarning } from '../warning.js';
import { mentionsWords, roleOf } from './headers.js';
import { unwrap, type Outline } from './outline.js';
import { share, startsLower, wordCount, type Line } from './sample.js';

export function guessed(message: string, line?: number): ListWarning {
  return { code: 'guessed', ...(line && { line }), message };
}

/** "Word" above a single column, unless it stands where a sorted list would have it. */
function isColumnName(first: string, rest: readonly string[]): boolean {
  const name = unwrap(first);
  const isSorted = [name, ...rest].every((text, index, all) => (all[index - 1] ?? '') <= text);
  const isOdd = !startsLower(name) && rest.every(startsLower);
  return roleOf(name) === 'word' && (wordCount(name) === 1 || !startsLower(name)) && (isOdd || !isSorted);
}

/** How many of the first lines are a title. `isRow` says whether a line has the cells that the list's entries have. */
function countTitleLines({ body, gapAfter }: Outline, isRow: (text: string) => boolean): number {
  const blockEnd = body.slice(0, 4).findIndex(gapAfter) + 1;
  const isTitle = (count: number): boolean => {
    const lines = body.slice(0, count).map(({ text }) => unwrap(text));
    const below = body.slice(count);
    const rest = below.map(({ text }) => unwrap(text));
    const areRows = share(below, ({ text }) => isRow(text)) > 0.6;
    if (!count || !rest.length || lines.some((text) => startsLower(text) || (areRows && isRow(text)))) return false;
    const isPhrase = lines.every((text) => wordCount(text) > 1);
    const standsOut = share(rest, startsLower) > 0.7;
    const isSetApart = count === blockEnd && share(below.slice(0, -1), gapAfter) < 0.5 && (rest.length > count || areRows);
    if (isSetApart) return isPhrase || (count === 1 && (standsOut || areRows));
    const [first = ''] = lines;
    const overSingleWords = rest.every((text) => wordCount(text) === 1) && standsOut && wordCount(first) > 3;
    return count === 1 && isPhrase && (areRows || overSingleWords || mentionsWords(first));
  };
  const [first, ...rest] = body.map(({ text }) => text);
  const isNamed = first && rest.length && !isRow(first) && isColumnName(first, rest);
  return [blockEnd, 1].find(isTitle) ?? (isNamed ? 1 : 0);
}

export interface Body {
  /** The sample, without the title. */
  readonly lines: readonly Line[];
  /** The offset of the first entry. */
  readonly start: number;
  readonly warnings: ListWarning[];
}

export function belowTitle(page: Outline, isRow: (text: string) => boolean): Body {
  const title = page.body.slice(0, countTitleLines(page, isRow));
  const warnings = title.map(({ text, place }) =>
    guessed(`"${unwrap(text).slice(0, 40)}" was read as a title, not a word.`, page.lineOf(place)),
  );
  const lines = page.body.slice(title.length);
  // A title and then a column's name.
  if (title.length && lines.length > 1 && roleOf(lines[0]?.text ?? '') === 'word' && !isRow(lines[0]?.text ?? '')) lines.shift();
  return { lines, start: title.length ? (lines[0]?.place ?? 0) : 0, warnings };
}
