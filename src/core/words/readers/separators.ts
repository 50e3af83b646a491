import { dsvFormat } from 'd3-dsv';
import { commonest } from './sample.js';

/** What parts the cells of a line. */
export interface Separator {
  readonly mark: string;
  /** True for a table's; false for one that people type between a word and its hint. */
  readonly isDelimiter: boolean;
  readonly split: (line: string) => string[];
  /** Whether the line opens a quote that it never closes. */
  readonly isBroken?: (line: string) => boolean;
}

export const DELIMITERS = ['\t', ';', ',', '|'];

const TYPED: Readonly<Record<string, RegExp>> = {
  '-': /\s[-–—]+>?\s|\s?[–—→]\s?|-\s|\s-(?=\p{L})/u,
  ':': /:(?!\d|\/\/)/,
  '=': /=>?/,
  '/': /\s\/\s/,
  '(': /\s\((?=.*\)\W*$)/,
  ' ': /(?<=\S) {2,}(?=\S)/,
};

export function separator(mark: string): Separator {
  const typed = TYPED[mark];
  if (typed) {
    const split = (line: string): string[] => {
      const found = typed.exec(line.slice(0, 1000));
      if (!found) return [line];
      const hint = line.slice(found.index + found[0].length);
      return [line.slice(0, found.index), mark === '(' ? hint.slice(0, hint.lastIndexOf(')')) : hint];
    };
    return { mark, isDelimiter: false, split };
  }
  if (mark === '|') {
    const split = (line: string): string[] =>
      line
        .trim()
        .replace(/^\||\|$/g, '')
        .split(/(?<!\\)\|/)
        .map((cell) => cell.replaceAll('\\|', '|'));
    return { mark, isDelimiter: true, split };
  }
  const format = dsvFormat(mark);
  const escaped = `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const quotedCell = new RegExp(`(?<=^|${escaped}) *("[^"]*(?:""[^"]*)*") *(?=${escaped}|$)`, 'g');
  const isBroken = (line: string): boolean => line.includes('"') && (mark + line.replace(quotedCell, '')).includes(`${mark}"`);
  // A line is parsed alone, so a quote left open cannot swallow the rows below it. People type spaces around quoted cells.
  const split = (line: string): string[] =>
    !line.includes('"') || isBroken(line)
      ? line.replaceAll('"', '').split(mark)
      : (format.parseRows(line.replace(quotedCell, '$1'))[0] ?? []);
  return { mark, isDelimiter: true, split, isBroken };
}

export const filled = (cells: readonly string[]): string[] => cells.filter((cell) => cell.trim());

/** The mark that a line is parted by: a tab, else the first that is not plain punctuation, else the first comma or semicolon. */
function vote(line: string): string | undefined {
  if (/^\w*$/.test(line)) return undefined;
  const bare = line.replace(/"[^"]*"/g, 'x').replace(/^[\s,;]+|[\s,;]+$/g, '');
  if (bare.includes('\t')) return '\t';
  if (bare.startsWith('|')) return '|';
  const sure = { ...TYPED, ';': /;(?! )/, ',': /,(?! )/, '|': /\|/ };
  const found = Object.entries(sure)
    .map(([mark, pattern]) => ({ mark, at: bare.search(pattern) }))
    .filter(({ at }) => at >= 0);
  const loose = /[;,،、，]/.exec(bare)?.[0];
  // Brackets, slashes and wide spaces are common inside cells, so they count only where nothing else parts the line.
  const [first] = found.filter(({ mark }) => !'(/ '.includes(mark)).sort((one, other) => one.at - other.at);
  return first?.mark ?? found.find(({ at }) => !loose || at < bare.indexOf(loose))?.mark ?? loose;
}

export function likeliestSeparator(
  lines: readonly string[],
  allows: (mark: string) => boolean = (): boolean => true,
): Separator | undefined {
  const mark = commonest(lines.flatMap((line) => vote(line) ?? []).filter(allows));
  return mark === undefined ? undefined : separator(mark);
}
