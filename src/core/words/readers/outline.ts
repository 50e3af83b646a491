// What a text has besides its entries: bullets, numbers, and headings that name categories.
import { endOfLine, LARGE_TEXT, lineCounter, lineEntries, type Entries, type Entry } from '../entries.js';
import { roleOf } from './headers.js';
import { hasLetter, sampleLines, share, startsLower, type Line } from './sample.js';

export interface Outline {
  /** The file, with each quoted cell on one line. */
  readonly text: string;
  /** A sample of the lines that may hold entries, without their bullets. */
  readonly body: readonly Line[];
  readonly lineOf: (place: number) => number;
  /** Whether an empty row or a rule follows the line. */
  readonly gapAfter: (line: Line) => boolean;
  /** Reads each line from offset `start` on, under the category of its heading. */
  readonly entries: (start: number, read: (line: string) => Entry | undefined) => Entries;
}

const QUOTED_ACROSS_LINES = /"(?<=(?:^|[,;\t])")[^"\r\n]*(?:""[^"\r\n]*)*[\r\n][^"]*(?:""[^"]*)*"(?=[,;\t]|$)/m;
const QUOTED_CELL = /"(?<=(?:^|[,;\t])")[^"]*(?:""[^"]*)*"(?=[,;\t]|$)/gm;
const BULLET = /^ *(?:[-*+–—>]\s+|[•·▪●◦‣○■\uf0b7]\s*)(?:\[[ x]\]\s*)?/;
const MARKER = new RegExp(
  `${BULLET.source}|^ *(?:[(#[]?\\p{Nd}+(?:[.):\\]]+(?!\\d)| [-–] )|[a-zA-Z]\\)|[a-z]\\. |[-*](?=\\p{L})|\\[[ x]\\])\\s*`,
  'u',
);
const BARE_NUMBER = /^ *#?\d+ +/;
const HEADING = /^\s*"?(?:#+(?![\d,;\t])(.*)|\[([^\]]{2,})\]|([^,;\t|:]+):)[\s,;"*]*$/;
const COMMENT = /^\s*(\/\/|<!--)/;
const GAP = /(?:\r\n|\r(?!\n)|\n)(?:[ \t,;"]*|[-=_*]{3,} *)[\r\n]/y;

/** Numbers are taken off only where most lines have one, so that "1. FC Köln" stays whole among other names. */
function findMarker(texts: readonly string[]): RegExp {
  if (share(texts, (text) => MARKER.test(text)) >= 0.5) return MARKER;
  const numbered = texts.filter((text) => BARE_NUMBER.test(text));
  const [first = 0, second] = numbered.map((text) => Number(/\d+/.exec(text)));
  const isColumn = second === first + 1 || numbered.every((text) => /^ *\d+ +\S+\s*$/.test(text));
  return numbered.length > 1 && numbered.length >= texts.length * 0.7 && isColumn ? BARE_NUMBER : BULLET;
}

/** Blanks keep every offset, and so every line number, as it was. A large file that is no table is not searched. */
function joinQuotedLines(file: string, sample: readonly Line[]): string {
  const mayHaveCells = file.length <= LARGE_TEXT || share(sample, ({ text }) => /[",;\t]/.test(text)) > 0.1;
  if (!mayHaveCells || !file.includes('"') || !QUOTED_ACROSS_LINES.test(file)) return file;
  return file.replace(QUOTED_CELL, (cell) => cell.replace(/[\r\n]/g, ' '));
}

export function outline(file: string): Outline {
  const glimpse = sampleLines(file);
  const text = joinQuotedLines(file, glimpse);
  const sample = (text === file ? glimpse : sampleLines(text)).filter((line) => hasLetter(line.text));
  const texts = sample.map((line) => line.text).filter((line) => !HEADING.test(line));
  const marker = findMarker(texts);
  const isMarked = share(texts, (line) => marker.test(line)) >= 0.5;
  const hasColonHints = share(texts, (line) => /^[^,;\t]+:/.test(line)) > 0.5;

  const headingOf = (line: string, place: number): string | undefined => {
    if (line.length > 1000 || marker.test(line)) return undefined;
    if (COMMENT.test(line)) return '';
    const [, hashed, bracketed, beforeColon] = HEADING.exec(line) ?? [];
    // Among "word: hint" lines, "word:" is a word that lacks its hint.
    const labelled = hasColonHints && place !== sample[0]?.place && !beforeColon?.includes(' ') ? undefined : beforeColon;
    const opensList =
      (isMarked || hasBareHeadings) && hasLetter(line) && startsBlock(place) && (hasBareHeadings || marker.test(nextLine(place)));
    return (hashed ?? bracketed ?? labelled ?? (opensList ? line : undefined))?.replace(/^[\s*]+|[\s,;"*#:]+$/g, '');
  };
  const startsBlock = (place: number): boolean =>
    place === sample[0]?.place || /(\n\s*\n|\r\s*\r)\s*$/.test(text.slice(Math.max(0, place - 20), place));
  const nextLine = (place: number): string => text.slice(endOfLine(text, place)).slice(0, 80).trimStart();

  // "Fruit" or "Week 2" above each block of a list. A capital tells only where no word has one.
  const openers = sample.filter(({ place }) => startsBlock(place));
  const areCapitalised = openers.length > 1 && sample.every((line) => startsLower(line.text) !== openers.includes(line));
  const isLabel = ({ text }: Line): boolean =>
    /^[^,;\t:-]+$/.test(text) && (areCapitalised || (/\d/.test(text) && roleOf(text) === 'category'));
  const hasBareHeadings = openers.length * 2 < sample.length && openers.every(isLabel);

  const body = sample.flatMap(({ text, place }) =>
    headingOf(text, place) === undefined ? { text: text.replace(marker, ''), place } : [],
  );
  const lineOf = lineCounter(file);
  const mayHaveCategories = sample.some(
    ({ text, place }) => headingOf(text, place) && (place > (body[0]?.place ?? 0) || text.startsWith('##')),
  );
  const categoryAt = categoryFinder(mayHaveCategories || text.length <= LARGE_TEXT ? text : '', headingOf, body[0]?.place ?? 0);

  return {
    text,
    body,
    lineOf,
    gapAfter: ({ place }: Line): boolean => {
      GAP.lastIndex = endOfLine(text, place);
      return GAP.test(text);
    },
    entries: (start: number, read: (line: string) => Entry | undefined): Entries => {
      const readLine = (line: string, place: number): Entry | undefined => {
        const entry = place >= start && headingOf(line, place) === undefined ? read(line.replace(marker, '')) : undefined;
        const category = entry && categoryAt(place);
        if (!entry || !category) return entry;
        return typeof entry === 'string'
          ? { text: entry, category }
          : { ...entry, category: entry.category?.trim() ? entry.category : category };
      };
      return { ...lineEntries(text, readLine), lineOf };
    },
  };
}

/** Finds the heading above an offset. Headings that all stand above the first entry are a title, unless they go down to `##`. */
function categoryFinder(
  text: string,
  headingOf: (line: string, place: number) => string | undefined,
  firstEntry: number,
): (place: number) => string | undefined {
  const headings: Line[] = [];
  for (let place = 0, end; place < text.length; place = end + 1) {
    end = endOfLine(text, place);
    const heading = headingOf(text.slice(place, end), place);
    if (heading) headings.push({ text: heading, place });
  }
  const last = headings.at(-1)?.place ?? 0;
  if (last <= firstEntry && !text.startsWith('##', last)) return (): undefined => undefined;
  return (place: number): string | undefined => {
    let [low, high] = [0, headings.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((headings[middle]?.place ?? 0) < place) low = middle + 1;
      else high = middle;
    }
    return headings[low - 1]?.text;
  };
}

/** An entry without the quotes, emphasis or trailing comma around it. */
export function unwrap(entry: string): string {
  if (entry.length > 1000) return entry;
  const bare = entry.trim().replace(/[\s,;]+$/, '');
  return /^(?:["“„«‘'`]|\*\*?|__)([^]+?)(?:["”“»’'`]|\*\*?|__)$/.exec(bare)?.[1]?.replaceAll('""', '"') ?? bare;
}
