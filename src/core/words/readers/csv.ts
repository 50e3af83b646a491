// Cells between delimiters, as programs quote them and as people type them.
import { dsvFormat } from 'd3-dsv';
import { LARGE_TEXT } from '../entries.js';
import { GLIMPSE, most, sampleLines } from './sample.js';
import type { Separator } from './separators.js';

/** The limit on doubled quotes keeps a pattern's stack small. */
export const QUOTED = '"[^"]*(?:""[^"]*){0,2000}"';
const QUOTED_CELL = new RegExp(`(?="(?<=(?:^|[,;\t])"))${QUOTED}(?=[,;\t]|$)`, 'gm');
const QUOTE_LEFT_OPEN = /"(?<=(?:^|[,;\t])")[^"\r\n]*(?:""[^"\r\n]*){0,2000}[\r\n]/m;
/** Prose has a space after its commas. */
const ROW_START = /^\p{L}{2}[\p{L} '-]{1,40}[,;\t][^\s"]/u;

function splitBars(line: string): string[] {
  const inner = line.trim().replace(/^\||\|$/g, '');
  return inner.split(/(?<!\\)\|/).map((cell) => cell.replaceAll('\\|', '|'));
}

export function delimiter(mark: string): Separator {
  if (mark === '|') return { mark, isDelimiter: true, split: splitBars };
  const format = dsvFormat(mark);
  const escaped = `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const quotedCell = new RegExp(`(?<=^|${escaped}) {0,9}(${QUOTED}) *(?=${escaped}|$)`, 'g');
  // A quote that opens a cell and closes within it, as in `"Hoo" is its call`, is plain text.
  const openQuote = new RegExp(`(^|${escaped})"[^"]*($|"\\S)`);
  const isBroken = (line: string): boolean => line.includes('"') && openQuote.test(line.replace(quotedCell, ''));
  // A line is parsed alone, so a quote left open cannot swallow the rows below it. People type spaces around quoted cells.
  const split = (line: string): string[] => {
    if (!line.includes('"')) return line.split(mark);
    if (isBroken(line)) return line.replaceAll('"', '').split(mark);
    if ((mark + line.replace(quotedCell, '')).includes(`${mark}"`)) return line.split(mark);
    return format.parseRows(line.replace(quotedCell, '$1'))[0] ?? [];
  };
  return { mark, isDelimiter: true, split, isBroken };
}

/** Two stray quotes look like one cell. They give themselves away by the rows between them, or by having no cell beside them. */
function joinCell(cell: string, place: number, file: string): string {
  if (!/[\r\n]/.test(cell)) return cell;
  const isAlone = !/[,;\t]/.test(file.charAt(place - 1) + file.charAt(place + cell.length));
  const later = cell.split(/[\r\n]+/, GLIMPSE).slice(1);
  return isAlone || most(later, (line) => ROW_START.test(line)) ? cell : cell.replace(/[\r\n]/g, ' ');
}

/** Puts each quoted cell on one line. Blanks keep every offset, and so every line number, as it was. */
export function joinQuotedLines(file: string): string {
  if (!file.includes('"')) return file;
  const mayHaveCells = file.length <= LARGE_TEXT || sampleLines(file).some(({ text }) => /[",;\t]/.test(text));
  return mayHaveCells && QUOTE_LEFT_OPEN.test(file) ? file.replace(QUOTED_CELL, joinCell) : file;
}
