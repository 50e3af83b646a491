// What a text has besides its entries: bullets, numbers, comments, and headings that name categories.
import type { Entries } from '../entries.js';
import { endOfLine, lineCounter, lineEntries } from '../text-entries.js';
import type { ListWarning } from '../warning.js';
import { declare, LIST_IT } from './declare.js';
import { BEFORE_COLON, HASHED, headingStyles, type Style } from './headings.js';
import { toRow, type Row } from './rows.js';
import { GLIMPSE, hasLetter, sampleLines, share, type Line } from './sample.js';

/** Word's bullets are copied as characters of its symbol fonts, which are private ones. */
const BULLET = /^ *(?:[-*+–—>→]\s+|[•·‣⁃∙■-◦★☆☐-☒✓❖➔-➿\uf000-\uf0ff]\s*)(?:\[[ x]\]\s*)?/;
/** "1.", "(2)", "3 -" or "④"; "a)", "b." or "iv."; Word's "o"; a dash or star with no space after it; a check box. */
const NUMBER =
  /^ *(?:[(#[]?\p{Nd}{1,9}(?:[.):\]．）]+(?!\d)| [-–] )|[①-⑳]|o\t|[a-zA-Z]\)|(?:[a-z]|[ivx]{2,5})\. |[-*](?=\p{L}(?!.*\*))|\[[ x]\])\s*/u;
const BARE_NUMBER = /^ *#?\d+ +/;
/** Only in the alphabet's order, since "J. Austen" is a name. */
const CAPITAL_LETTER = /^ *[A-Z]\. +/;
const MIN_BARE_NUMBER_SHARE = 0.7;

const COMMENT = /^\s*(\/\/|<!--)/;
/** The lines that a heading with a mark may be. */
const MARKED_LINE = /^[ \t"]*[#[].*|^.*:[ \t,;"*]*$/gm;
const GAP = /(?:\r\n|\r(?!\n)|\n)(?:[ \t,;"]*|[-=_*]{3,} *)[\r\n]/y;

interface Heading extends Line {
  readonly isDoubtful?: boolean;
}

/** Numbers are taken off only where most lines have one, so that "1. FC Köln" stays whole among other names. */
function findMarker(texts: readonly string[]): RegExp {
  // Most lists have too few lines that could be numbered to need that slow pattern.
  const mayBeMarked = share(texts, (text) => !/^[a-z]{2}/i.test(text) || text.includes('. ')) >= 0.5;
  if (mayBeMarked && share(texts, (text) => BULLET.test(text) || NUMBER.test(text)) >= 0.5)
    return new RegExp(`${BULLET.source}|${NUMBER.source}`, 'u');
  const initials = texts.filter((text) => CAPITAL_LETTER.test(text)).map((text) => text.trim().charAt(0));
  if (initials.length > 2 && 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.startsWith(initials.join(''))) return CAPITAL_LETTER;
  const numbered = texts.filter((text) => BARE_NUMBER.test(text));
  const [first = 0, second] = numbered.map((text) => Number(/\d+/.exec(text)));
  const isColumn = second === first + 1 || numbered.every((text) => /^ *\d+ +\S+\s*$/.test(text));
  return numbered.length > 1 && numbered.length >= texts.length * MIN_BARE_NUMBER_SHARE && isColumn ? BARE_NUMBER : BULLET;
}

export class Outline {
  readonly text: string;
  /** A sample of the lines that may hold entries, without their bullets. */
  readonly body: readonly Line[];
  readonly lineOf: (place: number) => number;
  readonly warnings: ListWarning[] = [];

  readonly #marker: RegExp;
  readonly #styles: readonly Style[];
  readonly #categories: readonly Heading[];

  /** `joined` is the file with each quoted cell on one line. */
  constructor(file: string, joined: string = file) {
    this.text = joined;
    this.lineOf = lineCounter(file);
    const sample = sampleLines(this.text).filter(({ text }) => hasLetter(text));
    const texts = sample.map(({ text }) => text);
    const plain = texts.filter((text) => !HASHED.test(text) && !BEFORE_COLON.test(text));
    const marker = (this.#marker = findMarker(plain));
    const isBulleted = share(plain, (text) => marker.test(text)) >= 0.5;
    this.#styles = headingStyles({ file: this.text, sample, texts, plain, marker: isBulleted ? marker : undefined });
    const entries = sample.filter(({ text, place }) => !this.#headingOf(text, place));
    this.body = entries.map(({ text, place }) => ({ text: text.replace(marker, ''), place }));

    const headings = this.#findHeadings();
    // Headings that all stand above the first entry are a title, unless they go down to `##` or `[…]`.
    const last = headings.at(-1)?.place ?? 0;
    const isTitle = last <= (entries[0]?.place ?? 0) && !['##', '['].some((mark) => this.text.startsWith(mark, last));
    const areCaptions = headings.every((heading, index) => !heading.isDoubtful || this.#isBelow(heading, headings[index - 1]));
    this.#categories = isTitle ? [] : headings.filter(({ isDoubtful }) => !(isDoubtful && areCaptions));
    const doubtful = headings.find(({ isDoubtful }) => isDoubtful);
    const isDropped = isTitle || areCaptions;
    if (doubtful && (isDropped || !isBulleted)) {
      const warning = declare(isDropped ? 'line-dropped' : 'categories', doubtful.text, 'was read as a heading', LIST_IT);
      this.warnings.push({ ...warning, line: this.lineOf(doubtful.place) });
    }
  }

  /** Whether an empty row or a rule follows the line. */
  readonly gapAfter = ({ place }: Line): boolean => {
    GAP.lastIndex = endOfLine(this.text, place);
    return GAP.test(this.text);
  };

  /** Reads each line from offset `start` on, under the category of its heading. */
  rows(start: number, read: (line: string, place: number) => Row | string | undefined): Entries<Row | string> {
    const readLine = (line: string, place: number): Row | string | undefined => {
      if (place < start || this.#headingOf(line, place)) return undefined;
      const row = read(line.replace(this.#marker, ''), place);
      const category = row && this.#categoryAt(place);
      return category ? { ...toRow(row), category } : row;
    };
    return { ...lineEntries(this.text, readLine), lineOf: this.lineOf };
  }

  /** A comment is a heading with no text. */
  #headingOf(line: string, place: number): Heading | undefined {
    if (line.length > GLIMPSE || this.#marker.test(line)) return undefined;
    if (COMMENT.test(line)) return { text: '', place };
    for (const { nameOf, isDoubtful } of this.#styles) {
      const name = nameOf(line, place);
      if (typeof name === 'string') return { text: name.replace(/^[\s*"]+|[\s,;"*#:]+$/g, ''), place, isDoubtful };
    }
    return undefined;
  }

  /** A bare line right below each marked heading only describes it. */
  #isBelow({ place }: Heading, above?: Heading): boolean {
    return !!above && !above.isDoubtful && !this.text.slice(endOfLine(this.text, above.place), place).trim();
  }

  #findHeadings(): Heading[] {
    const mayBeBare = this.#styles.some(({ isBare }) => isBare);
    const headings: Heading[] = [];
    if (!mayBeBare && !['#', '[', ':'].some((mark) => this.text.includes(mark))) return headings;
    for (const { 0: line, index } of this.text.matchAll(mayBeBare ? /.+/g : MARKED_LINE)) {
      const heading = this.#headingOf(line, index);
      if (heading?.text) headings.push(heading);
    }
    return headings;
  }

  #categoryAt(place: number): string | undefined {
    let low = 0;
    let high = this.#categories.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#categories[middle]?.place ?? 0) < place) low = middle + 1;
      else high = middle;
    }
    return low ? this.#categories[low - 1]?.text : undefined;
  }
}
