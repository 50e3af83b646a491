// What a text has besides its entries: bullets, numbers, and headings that name categories.
import { endOfLine, lineCounter, lineEntries, type Entries } from '../entries.js';
import type { ListWarning } from '../warning.js';
import { isNumberedSection } from './naming.js';
import { joinQuotedLines } from './quotes.js';
import { declare, type Row } from './rows.js';
import { GLIMPSE, hasLetter, most, sampleLines, share, startsLower, type Line } from './sample.js';

const BULLET = /^ *(?:[-*+–—>]\s+|[•·▪●◦‣○■\uf0b7]\s*)(?:\[[ x]\]\s*)?/;
const NUMBER = /^ *(?:[(#[]?\p{Nd}{1,9}(?:[.):\]]+(?!\d)| [-–] )|[a-zA-Z]\)|[a-z]\. |[-*](?=\p{L}(?!.*\*))|\[[ x]\])\s*/u;
const MARKER = new RegExp(`${BULLET.source}|${NUMBER.source}`, 'u');
const BARE_NUMBER = /^ *#?\d+ +/;
const MIN_BARE_NUMBER_SHARE = 0.7;

const COMMENT = /^\s*(\/\/|<!--)/;
const HASHED = /^\s*"?#+(?![#\d,;\t])(.*)/;
const HASHTAG = /^\s*"?#[^\s#]/;
const BRACKETED = /^\s*\[([^\]]{2,})\][\s,;]*$/;
const BEFORE_COLON = /^([^,;\t|:=]+):[\s,;"*]*$/;
/** The lines that one of the patterns above may match. */
const MARKED_LINE = /^[ \t"]*[#[].*|^.*:[ \t,;"*]*$/gm;
const HAS_CELLS = /[,;\t|][^\s,;|"]|[,;\t]"[^"]|\s[-–—=]\s/;
const BLANK_BEFORE = /(\n[\s,;]*\n|\r[\s,;]*\r)\s*$/;
const GAP = /(?:\r\n|\r(?!\n)|\n)(?:[ \t,;"]*|[-=_*]{3,} *)[\r\n]/y;
/** How far the text is searched on either side of a line. */
const REACH = 80;
/** A style that more of the lines have is the entries' own. */
const MAX_HEADING_SHARE = 0.6;

/** Numbers are taken off only where most lines have one, so that "1. FC Köln" stays whole among other names. */
function findMarker(texts: readonly string[]): RegExp {
  if (share(texts, (text) => MARKER.test(text)) >= 0.5) return MARKER;
  const numbered = texts.filter((text) => BARE_NUMBER.test(text));
  const [first = 0, second] = numbered.map((text) => Number(/\d+/.exec(text)));
  const isColumn = second === first + 1 || numbered.every((text) => /^ *\d+ +\S+\s*$/.test(text));
  return numbered.length > 1 && numbered.length >= texts.length * MIN_BARE_NUMBER_SHARE && isColumn ? BARE_NUMBER : BULLET;
}

export class Outline {
  /** The file, with each quoted cell on one line. */
  readonly text: string;
  /** A sample of the lines that may hold entries, without their bullets. */
  readonly body: readonly Line[];
  readonly lineOf: (place: number) => number;
  readonly warnings: ListWarning[] = [];

  readonly #start: number;
  readonly #firstUnhashed: number;
  readonly #marker: RegExp;
  /** What most lines have. */
  readonly #has: Readonly<
    Record<'markers' | 'cells' | 'colons' | 'hashtags' | 'brackets' | 'capitalHeads' | 'sections', boolean>
  >;
  readonly #headings: Line[] = [];

  constructor(file: string) {
    this.text = joinQuotedLines(file);
    this.lineOf = lineCounter(file);
    const sample = sampleLines(this.text).filter(({ text }) => hasLetter(text));
    const texts = sample.map(({ text }) => text);
    const plain = texts.filter((text) => !HASHED.test(text) && !BEFORE_COLON.test(text));
    const isUsual = (test: (text: string) => boolean): boolean => share(texts, test) > MAX_HEADING_SHARE;
    this.#start = sample[0]?.place ?? 0;
    this.#firstUnhashed = sample.find(({ text }) => !HASHED.test(text))?.place ?? 0;
    this.#marker = findMarker(plain);
    this.#has = {
      markers: share(plain, (text) => this.#marker.test(text)) >= 0.5,
      cells: share(plain, (text) => HAS_CELLS.test(text)) >= 0.5,
      colons: most(plain, (text) => /^[^,;\t]+:/.test(text)),
      hashtags: isUsual((text) => HASHTAG.test(text)),
      brackets: isUsual((text) => BRACKETED.test(text)),
      capitalHeads: this.#hasCapitalHeads(sample),
      sections: texts.slice(0, 3).some(isNumberedSection) && !isUsual(isNumberedSection),
    };
    const isEntry = ({ text, place }: Line): boolean => this.#headingOf(text, place) === undefined;
    this.body = sample.filter(isEntry).map(({ text, place }) => ({ text: text.replace(this.#marker, ''), place }));
    this.#findHeadings();
  }

  /** Whether an empty row or a rule follows the line. */
  readonly gapAfter = ({ place }: Line): boolean => {
    GAP.lastIndex = endOfLine(this.text, place);
    return GAP.test(this.text);
  };

  /** Reads each line from offset `start` on, under the category of its heading. */
  rows(start: number, read: (line: string, place: number) => Row | string | undefined): Entries<Row | string> {
    const readLine = (line: string, place: number): Row | string | undefined => {
      if (place < start || this.#headingOf(line, place) !== undefined) return undefined;
      const row = read(line.replace(this.#marker, ''), place);
      const category = row && this.#categoryAt(place);
      if (!category) return row;
      return typeof row === 'string' ? { cells: [row], category } : { ...row, category };
    };
    return { ...lineEntries(this.text, readLine), lineOf: this.lineOf };
  }

  #startsBlock(place: number): boolean {
    return place === this.#start || BLANK_BEFORE.test(this.text.slice(Math.max(0, place - REACH), place));
  }

  /** "Fruit" above each block of a list. A capital tells only where no word has one. */
  #hasCapitalHeads(sample: readonly Line[]): boolean {
    const isHead = ({ text }: Line): boolean => !startsLower(text) && !/[,;\t:-]./.test(text.replace(/[\s,;]+$/, ''));
    const fits = (line: Line): boolean => (this.#startsBlock(line.place) ? isHead(line) : startsLower(line.text));
    return (
      most(sample, ({ text }) => startsLower(text)) && sample.every(fits) && /(\n[ \r]*\n|\r *\r)\p{L}/u.test(this.text.trim())
    );
  }

  /** A heading's text, empty for a comment, and `undefined` for an entry. */
  #headingOf(line: string, place: number): string | undefined {
    if (line.length > GLIMPSE || this.#marker.test(line)) return undefined;
    if (COMMENT.test(line)) return '';
    const name = this.#markedHeading(line, place) ?? (this.#isBareHeading(line, place) ? line : undefined);
    return name?.replace(/^[\s*"]+|[\s,;"*#:]+$/g, '');
  }

  #markedHeading(line: string, place: number): string | undefined {
    const has = this.#has;
    const hashed = HASHED.exec(line)?.[1];
    if (hashed !== undefined) {
      const isRow =
        has.cells && HAS_CELLS.test(line) && (HASHTAG.test(line) || (place > this.#firstUnhashed && !this.#startsBlock(place)));
      return isRow || (has.hashtags && HASHTAG.test(line)) ? undefined : hashed;
    }
    const labelled = line.includes(':') ? BEFORE_COLON.exec(line)?.[1] : undefined;
    if (!labelled) return has.brackets ? undefined : BRACKETED.exec(line)?.[1];
    // Among "word: hint" lines, "word:" is a word that lacks its hint.
    const lacksHint = has.colons && !this.#startsBlock(place) && !labelled.includes(' ');
    return lacksHint || (has.cells && HAS_CELLS.test(line)) ? undefined : labelled;
  }

  #isBareHeading(line: string, place: number): boolean {
    const { sections, capitalHeads, markers } = this.#has;
    if (sections && isNumberedSection(line)) return true;
    if (!(capitalHeads || markers) || !hasLetter(line) || !this.#startsBlock(place)) return false;
    const end = place + line.length;
    return capitalHeads ? !startsLower(line) : this.#marker.test(this.text.slice(end, end + REACH).trimStart());
  }

  #findHeadings(): void {
    const { sections, capitalHeads, markers } = this.#has;
    const mayBeBare = sections || capitalHeads || markers;
    if (!mayBeBare && !['#', '[', ':'].some((mark) => this.text.includes(mark))) return;
    let doubtful: Line | undefined;
    for (const { 0: line, index: place } of this.text.matchAll(mayBeBare ? /.+/g : MARKED_LINE)) {
      const text = this.#headingOf(line, place);
      if (!text) continue;
      this.#headings.push({ text, place });
      const isMarked = this.#markedHeading(line, place) !== undefined;
      if (HASHTAG.test(line) || !(isMarked || isNumberedSection(line))) doubtful ??= { text, place };
    }
    // Headings that all stand above the first entry are a title, unless they go down to `##` or `[…]`.
    const last = this.#headings.at(-1)?.place ?? 0;
    const isTitle = last <= (this.body[0]?.place ?? 0) && !['##', '['].some((mark) => this.text.startsWith(mark, last));
    if (isTitle) this.#headings.length = 0;
    if (!doubtful || (markers && !isTitle)) return;
    const outcome = 'was read as a heading, not a word. To play it, write it like the other words.';
    this.warnings.push(declare(isTitle ? 'line-dropped' : 'categories', doubtful.text, outcome, this.lineOf(doubtful.place)));
  }

  #categoryAt(place: number): string | undefined {
    let low = 0;
    let high = this.#headings.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#headings[middle]?.place ?? 0) < place) low = middle + 1;
      else high = middle;
    }
    return low ? this.#headings[low - 1]?.text : undefined;
  }
}
