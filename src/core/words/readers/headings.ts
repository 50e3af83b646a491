// The ways to write a heading above some words. A file uses those that its entries do not look like.
import { isNumberedSection, kindOf } from './naming.js';
import { areLower, areSingleWords, hasLetter, most, share, startsLower, type Line } from './sample.js';

export interface Style {
  /** The heading's text, if the line is one. */
  readonly nameOf: (line: string, place: number) => string | false | undefined;
  /** Whether such a line could as well be a word. */
  readonly isDoubtful?: boolean;
  /** Whether it has no mark to search the file for. */
  readonly isBare?: boolean;
}

export interface SampledFile {
  readonly file: string;
  readonly sample: readonly Line[];
  readonly texts: readonly string[];
  /** The sample without its marked headings. */
  readonly plain: readonly string[];
  /** The bullet, if most entries have one. */
  readonly marker?: RegExp;
}

/** What a style is judged by. */
interface Evidence extends SampledFile {
  /** Whether most entries have a hint or further cells. */
  readonly hasCells: boolean;
}

export const HASHED = /^\s*"?#+(?![#\d,;\t])(.*)/;
export const BEFORE_COLON = /^([^,;\t|:=]+):[\s,;"*]*$/;
const HASHTAG = /^\s*"?#[^\s#]/;
const BRACKETED = /^\s*\[([^\]]{2,})\][\s,;]*$/;
const RULED = /^([-=~]{2,}) ?([^-=~]+)\1\s*$/;
const BOLD = /^\*\*[^*]+\*\*\s*$/;
const LABELLED = /^([^\s:]+(?: \d+)?)(?::| [-–—]) ([^,;\t]+)$/;
const LETTER_ABOVE_WORD = /^(.)\s+\1\S/i;
const HAS_CELLS = /[,;\t|][^\s,;|"]|[,;\t]"[^"]|\s[-–—=]\s/;
const BLANK_BEFORE = /(\n[\s,;]*\n|\r[\s,;]*\r)\s*$/;
const SECOND_BLOCK = /(\n[ \r]*\n|\r *\r)\p{L}/u;
/** How far the text is searched on either side of a line. */
const REACH = 80;
/** A style that more of the lines have is the entries' own. */
const MAX_HEADING_SHARE = 0.6;
/** A heading with no mark must be among so many first lines for later ones to count. */
const FIRST_LINES = 3;
const MIN_LETTER_HEADINGS = 3;
/** Shorter words in capitals are abbreviations. */
const MIN_CAPITALS = 5;

const isRow = ({ hasCells }: Evidence, line: string): boolean => hasCells && HAS_CELLS.test(line);
const isUsual = ({ texts }: Evidence, test: (line: string) => unknown): boolean => share(texts, test) > MAX_HEADING_SHARE;

function startsBlock({ file, sample }: Evidence, place: number): boolean {
  return place === sample[0]?.place || BLANK_BEFORE.test(file.slice(Math.max(0, place - REACH), place));
}

/** A style with no mark holds only if the file starts with it. */
function fromTheTop(evidence: Evidence, nameOf: (line: string) => string | false | undefined): Style | undefined {
  const isUsed = evidence.texts.slice(0, FIRST_LINES).some(nameOf) && !isUsual(evidence, nameOf);
  return isUsed ? { nameOf, isBare: true } : undefined;
}

/** Lines that only look unlike the rest must head two groups of entries or more. Above sentences they are words with hints. */
function standingOut(evidence: Evidence, standsOut: (line: string) => boolean): Style | undefined {
  const style = fromTheTop(evidence, (line) => standsOut(line) && line);
  if (!style) return undefined;
  const groups: string[][] = [];
  for (const line of evidence.texts) {
    if (standsOut(line)) groups.push([]);
    else groups.at(-1)?.push(line);
  }
  const areEntries = evidence.hasCells || areSingleWords(groups.flat());
  return areEntries && groups.length > 1 && groups.every((group) => group.length > 1)
    ? { ...style, isDoubtful: true }
    : undefined;
}

/** "## Birds". "# Format: word;hint" above a table is a comment, and within it a row. */
function hashed(evidence: Evidence): Style {
  const firstEntry = evidence.sample.find((line) => !HASHED.test(line.text))?.place ?? 0;
  const isInTable = (line: string, place: number): boolean =>
    isRow(evidence, line) && place > firstEntry && !startsBlock(evidence, place);
  return {
    nameOf: (line, place) => HASHED.test(line) && !HASHTAG.test(line) && !isInTable(line, place) && HASHED.exec(line)?.[1],
  };
}

/** "#Birds". */
function hashtag(evidence: Evidence): Style | undefined {
  if (isUsual(evidence, (line) => HASHTAG.test(line))) return undefined;
  return {
    nameOf: (line) => HASHTAG.test(line) && !isRow(evidence, line) && HASHED.exec(line)?.[1],
    isDoubtful: true,
  };
}

/** "Birds:". Among "word: hint" lines, "word:" is a word that lacks its hint. */
function beforeColon(evidence: Evidence): Style {
  const hasColons = most(evidence.plain, (line) => /^[^,;\t]+:/.test(line));
  const nameOf: Style['nameOf'] = (line, place) => {
    const name = BEFORE_COLON.exec(line)?.[1];
    const lacksHint = name && hasColons && !name.includes(' ') && !startsBlock(evidence, place);
    return !lacksHint && !isRow(evidence, line) && name;
  };
  return { nameOf };
}

/** "[Birds]". */
function bracketed(evidence: Evidence): Style | undefined {
  return isUsual(evidence, (line) => BRACKETED.test(line)) ? undefined : { nameOf: (line) => BRACKETED.exec(line)?.[1] };
}

/** "== Birds ==". */
const ruled = (evidence: Evidence): Style | undefined => fromTheTop(evidence, (line) => RULED.exec(line)?.[2]);

/** "Week 2". */
const numbered = (evidence: Evidence): Style | undefined => fromTheTop(evidence, (line) => isNumberedSection(line) && line);

/** "Week 2: Birds" or "Topic: Birds". */
function labelled(evidence: Evidence): Style | undefined {
  const style = fromTheTop(evidence, (line) => {
    const [, label, name] = LABELLED.exec(line) ?? [];
    if (!label || startsLower(label)) return undefined;
    return isNumberedSection(label) ? line : kindOf(label) === 'category' && !startsLower(name ?? '') && name;
  });
  return style && { ...style, isDoubtful: true };
}

/** "A" above the words with an a, as in a glossary. */
function letter({ file, sample }: Evidence): Style | undefined {
  const nameOf: Style['nameOf'] = (line, place) => !line[1] && LETTER_ABOVE_WORD.test(file.slice(place, place + REACH)) && line;
  const isUsed = sample.filter(({ text, place }) => nameOf(text, place)).length >= MIN_LETTER_HEADINGS;
  return isUsed ? { nameOf, isBare: true, isDoubtful: true } : undefined;
}

/** "**Birds**". */
const bold = (evidence: Evidence): Style | undefined => standingOut(evidence, (line) => BOLD.test(line));

/** "BIRDS". */
function capitals(evidence: Evidence): Style | undefined {
  const isInCapitals = (line: string): boolean => line === line.toUpperCase() && line !== line.toLowerCase();
  const areLong = most(evidence.texts.filter(isInCapitals), (line) => line.length >= MIN_CAPITALS);
  return areLong ? standingOut(evidence, (line) => isInCapitals(line) && !HAS_CELLS.test(line)) : undefined;
}

/** "Birds" above indented words. */
const outdented = (evidence: Evidence): Style | undefined => standingOut(evidence, (line) => !/^[ \t]/.test(line));

/** "Birds" alone in its row, among words in small letters that have hints. */
function loneCell(evidence: Evidence): Style | undefined {
  const rows = evidence.texts.slice(1).filter((line) => isRow(evidence, line));
  if (!areLower(rows)) return undefined;
  return standingOut(evidence, (line) => hasLetter(line) && !HAS_CELLS.test(line) && !startsLower(line) && !line.includes(':'));
}

/** "Birds" above each block of a list. A capital tells only where no word has one. */
function aboveBlock(evidence: Evidence): Style | undefined {
  const { file, sample, texts, marker } = evidence;
  const isCapitalHead = (line: string): boolean => !startsLower(line) && !/[,;\t:-][\s,;]*[^\s,;]/.test(line);
  const fits = ({ text, place }: Line): boolean => (startsBlock(evidence, place) ? isCapitalHead(text) : startsLower(text));
  const hasCapitalHeads = sample.every(fits) && most(texts, startsLower) && SECOND_BLOCK.test(file.trim());
  if (!hasCapitalHeads && !marker) return undefined;
  const headsBlock = (line: string, place: number): boolean => {
    const end = place + line.length;
    return hasCapitalHeads ? !startsLower(line) : !!marker?.test(file.slice(end, end + REACH).trimStart());
  };
  const nameOf: Style['nameOf'] = (line, place) =>
    hasLetter(line) && startsBlock(evidence, place) && headsBlock(line, place) && line;
  return { nameOf, isBare: true, isDoubtful: true };
}

const STYLES = [
  hashed,
  hashtag,
  beforeColon,
  bracketed,
  ruled,
  numbered,
  labelled,
  letter,
  bold,
  capitals,
  outdented,
  loneCell,
  aboveBlock,
];

export function headingStyles(sampled: SampledFile): Style[] {
  const evidence = { ...sampled, hasCells: share(sampled.plain, (line) => HAS_CELLS.test(line)) >= 0.5 };
  return STYLES.flatMap((style) => style(evidence) ?? []);
}
