// The marks between a word and its hint, and which of them a line has.
import { AFTER_HEADWORD } from './notes.js';
import { GLIMPSE } from './sample.js';

export interface Separator {
  readonly mark: string;
  /** True for a table's; false for one that people type between a word and its hint. */
  readonly isDelimiter?: boolean;
  /** A typed mark gives at most `width` cells, and leaves the rest of the line in the last. */
  readonly split: (line: string, width?: number) => string[];
  /** Whether the line has a quote that opens or closes nothing. */
  readonly isBroken?: (line: string) => boolean;
}

export const DELIMITERS = '\t,;|،、，；';

/** Marks that seldom stand inside a word or phrase. It is enough that most lines have one. */
const STRONG: Readonly<Record<string, RegExp>> = {
  dash: /\s<?[-–—]+>?\s|\s?[–—→]\s?|-+>|--+|-\s|(?<!,)\s-(?=\p{L})/u,
  colon: /[:：]+(?:\*\*)?(?![:\d]|\/\/)|: /,
  equals: /<?=+>?/,
  ';': /;(?! )/,
  ',': /,(?![ \d])|(?<!\d),(?=\d)/,
  '|': /\|/,
};
/** Symbols that are no part of spelling. Like the weak marks, they count where every line has one. */
const SYMBOLS =
  /(?<=\S)(?:\s?(?:[~*#@>^\\•·]+|\/\/+|\.\.+|…[….]*|\|\|)\s?|\s(?:_|[+%$]+|[^\0-\x7f\s\p{L}\p{N}\p{P}])\s)(?=[^\s*])/u;
/** Marks that phrases have too. */
const WEAK: Readonly<Record<string, RegExp>> = {
  slash: /\s\/\s|(?<=^[^/]*\p{L}{2})\/(?=\p{L}{3}[^/]*$)/u,
  brackets: /\s[([](?=.*[)\]][^\p{L}\d]*$)/u,
  label: AFTER_HEADWORD,
  gap: /(?<=\S)(?: {2,}|\u3000+)(?=\S)/,
  ...Object.fromEntries(Array.from(';,،、，；', (mark) => [mark, new RegExp(mark)])),
};
/** What the `separator` option can name besides a mark. */
const NAMED: Readonly<Record<string, RegExp>> = {
  space: /(?<=\S)\s+(?=\S)/,
  script: /(?<=[^\P{L}\p{sc=Latn}]\p{M}?)\s+(?=\p{sc=Latn})|(?<=\p{sc=Latn}[.)]?)\s*(?=[^\P{L}\p{sc=Latn}])/u,
};
/** What was surely typed on purpose, and so parts a line even where its neighbours have no hint. */
const CLEAR = /\s+(?:[-–—]+>?|=>?|→)\s+(?=\S)|:(?:\*\*)?\s+(?=\S)/;

/**
 * The start of a line, with any marks inside brackets hidden: "owl (bird: brown)" is not parted at its colon.
 * So is the dash of an ending, as in "heureux / -euse" and "der Lehrer, - = teacher".
 */
function glimpse(line: string): string {
  return line
    .slice(0, GLIMPSE)
    .replace(/\([^()\t]*\)/g, (inside) => inside.replace(/[-–—→:=,;|]/g, '_'))
    .replace(/(?<=[,/] )[-–](?=[¨\p{Ll}]| [-–=] )/gu, '_');
}

function splitAt(pattern: RegExp): Separator['split'] {
  return (line, width = 2) => {
    const cells: string[] = [];
    let rest = line;
    for (
      let found;
      cells.length < width - 1 && (found = pattern.exec(glimpse(rest)));
      rest = rest.slice(found.index + found[0].length)
    ) {
      cells.push(rest.slice(0, found.index));
    }
    return [...cells, pattern === WEAK.brackets && cells.length ? rest.replace(/[)\]][^)\]]*$/, '') : rest];
  };
}

export const splitClear = splitAt(CLEAR);

export const hasClearMark = (line: string): boolean => CLEAR.test(glimpse(line));

const PATTERNS = new Map(Object.entries({ ...WEAK, ...STRONG, ...NAMED, symbols: SYMBOLS }));

/** One of the marks above by its name, or any other as it is written. */
export function typedSeparator(mark: string): Separator {
  return { mark, split: splitAt(PATTERNS.get(mark) ?? new RegExp(mark.replace(/[$(-+./?[-^{|}]/g, '\\$&'))) };
}

/** Whether a mark may part a line into more cells than a word and its hint, with no header to say so. */
export const mayRepeat = (mark: string): boolean => mark === 'gap' || mark === 'symbols' || !PATTERNS.has(mark);

function earliest(line: string, marks: Readonly<Record<string, RegExp>>): string | undefined {
  const found = Object.entries(marks).map(([mark, pattern]) => ({ mark, at: line.search(pattern) }));
  return found.filter(({ at }) => at >= 0).sort((one, other) => one.at - other.at)[0]?.mark;
}

const bare = (line: string): string =>
  glimpse(line)
    .replace(/"[^"]*"/g, 'x')
    .replace(/^[\s,;]+|[\s,;]+$/g, '');

/** The name of a line's first strong mark. */
export function strongMarkOf(line: string): string | undefined {
  const text = bare(line);
  if (text.includes('\t')) return '\t';
  return text.startsWith('|') ? '|' : earliest(text.replace('||', '~'), STRONG);
}

/** Whether a line's first strong mark is a dash, a colon or an equals sign. */
export const hasTypedMark = (line: string): boolean => (strongMarkOf(line)?.length ?? 0) > 1;

/** The name of the mark that parts a line, if any does. */
export function markOf(line: string): string | undefined {
  // A bare word, the commonest line of all, needs none of the slow patterns.
  if (!/[^\w'\u00c0-\u052f-]/.test(line.trim())) return undefined;
  const strong = strongMarkOf(line);
  const text = bare(line).replace(/^\*\*([^*]+)\*\*/, '$1');
  const symbolAt = strong === '\t' ? -1 : text.search(SYMBOLS);
  const isSymbolFirst = symbolAt >= 0 && !strongMarkOf(`${text.slice(0, symbolAt)}x`);
  return isSymbolFirst && (strong ?? !earliest(text.slice(0, symbolAt), WEAK))
    ? 'symbols'
    : (strong ?? earliest(bare(line), WEAK));
}
