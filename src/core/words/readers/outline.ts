// What a text has besides its entries: bullets, comments, and headings that name categories.
import type { Entries } from '../entries.js';
import { endOfLine, lineCounter, lineEntries } from '../text-entries.js';
import type { ListWarning } from '../warning.js';
import { BULLET, findBullet } from './bullets.js';
import { aboveBullets, BEFORE_COLON, HASHED, markedStyles, openingStyles, UNMARKED_STYLES, type Style } from './headings.js';
import { toRow, type Given, type Row } from './rows.js';
import { GLIMPSE, hasLetter, headOf, sampleLines, type Line } from './sample.js';
import { warn } from './warnings.js';

const COMMENT = /^\s*(\/\/|<!--)/;
/** The lines that a heading with a mark may be. */
const MARKED_LINE = /^[ \t"]*(?:[#[<【]|[-=~]{2}).*|^.*:[ \t,;"*]*$/gm;
const USUAL_MARKS = ['#', '[', ':'];
const RARE_MARK = /^[<【=~]|^--/m;
const GAP = /(?:\r\n|\r(?!\n)|\n)(?:[ \t,;"]*|[-=_*]{3,} *)[\r\n]/y;

interface Heading extends Line {
  readonly isMarked?: boolean;
}

export class Outline {
  readonly text: string;
  /** A sample of the lines that may hold entries, without their bullets. */
  readonly body: readonly Line[];
  /** How many lines of the sample are headings. */
  readonly headingCount: number;
  readonly lineOf: (place: number) => number;
  readonly #bullet: RegExp;
  readonly #marked: readonly Style[];
  readonly #unmarked: readonly Style[];

  /** `joined` is the file with each quoted cell on one line. */
  constructor(file: string, { headings }: Given, joined: string = file) {
    this.text = joined;
    this.lineOf = lineCounter(file);
    const sample = sampleLines(joined).filter(({ text }) => hasLetter(text));
    const texts = sample.map(({ text }) => text);
    const bullet = findBullet(texts.filter((text) => !HASHED.test(text) && !BEFORE_COLON.test(text)));
    this.#bullet = bullet ?? BULLET;
    const named = headings && headings !== 'none' ? [UNMARKED_STYLES[headings]] : [];
    this.#marked = headings === 'none' ? [] : markedStyles(texts);
    this.#unmarked = headings ? named : [...openingStyles(texts), ...(bullet ? [aboveBullets(bullet)] : [])];
    const entries = sample.filter(({ text, place }) => !this.#headingOf(text, place));
    this.headingCount = sample.length - entries.length;
    this.body = entries.map(({ text, place }) => ({ text: text.replace(this.#bullet, ''), place }));
  }

  /** Whether an empty row or a rule follows the line. */
  readonly gapAfter = ({ place }: Line): boolean => {
    GAP.lastIndex = endOfLine(this.text, place);
    return GAP.test(this.text);
  };

  /** Reads each line from offset `start` on, under the category of its heading. */
  read(
    start: number,
    read: (line: string) => Row | string | undefined,
  ): { rows: Entries<Row | string>; warnings: ListWarning[] } {
    const headings = this.#findHeadings();
    const categories = this.#categoriesAmong(headings);
    const readLine = (line: string, place: number): Row | string | undefined => {
      if (place < start || this.#headingOf(line, place)) return undefined;
      const row = read(line.replace(this.#bullet, ''));
      const category = row && lastAbove(categories, place)?.text;
      return category ? { ...toRow(row), category } : row;
    };
    const dropped = categories === headings ? undefined : headings.find(({ isMarked }) => !isMarked);
    const advice = 'To play it, set headings="none".';
    return {
      rows: { ...lineEntries(this.text, readLine), lineOf: this.lineOf },
      warnings: dropped
        ? [{ ...warn('line-dropped', dropped.text, 'was read as a title', advice), line: this.lineOf(dropped.place) }]
        : [],
    };
  }

  /** A comment is a heading with no text. */
  #headingOf(line: string, place: number): Heading | undefined {
    if (line.length > GLIMPSE || this.#bullet.test(line)) return undefined;
    if (COMMENT.test(line)) return { text: '', place };
    for (const styles of [this.#marked, this.#unmarked]) {
      for (const style of styles) {
        const text = style(line, place, this.text);
        if (typeof text === 'string')
          return { text: text.replace(/^[\s*"]+|[\s,;"*#:]+$/g, ''), place, isMarked: styles === this.#marked };
      }
    }
    return undefined;
  }

  #findHeadings(): Heading[] {
    const headings: Heading[] = [];
    // The rare marks count only where one stands near the top, so that a large plain list is not searched for each.
    const hasMarks = USUAL_MARKS.some((mark) => this.text.includes(mark)) || RARE_MARK.test(headOf(this.text));
    if (!this.#unmarked.length && !hasMarks) return headings;
    for (const { 0: line, index } of this.text.matchAll(this.#unmarked.length ? /.+/g : MARKED_LINE)) {
      const heading = this.#headingOf(line, index);
      if (heading?.text) headings.push(heading);
    }
    return headings;
  }

  #categoriesAmong(headings: Heading[]): Heading[] {
    // Headings that all stand above the first entry are a title, unless they go down to `##` or `[…]`.
    const last = headings.at(-1)?.place ?? 0;
    if (last <= (this.body[0]?.place ?? 0) && !['##', '['].some((mark) => this.text.startsWith(mark, last))) return [];
    // A bare line right below each marked heading only describes it.
    const isCaption = ({ place }: Heading, above?: Heading): boolean =>
      !!above?.isMarked && !this.text.slice(endOfLine(this.text, above.place), place).trim();
    const areCaptions = headings.every((heading, index) => heading.isMarked || isCaption(heading, headings[index - 1]));
    return areCaptions ? headings.filter(({ isMarked }) => isMarked) : headings;
  }
}

function lastAbove(headings: readonly Heading[], place: number): Heading | undefined {
  let low = 0;
  for (let high = headings.length; low < high;) {
    const middle = (low + high) >> 1;
    if ((headings[middle]?.place ?? 0) < place) low = middle + 1;
    else high = middle;
  }
  return low ? headings[low - 1] : undefined;
}
