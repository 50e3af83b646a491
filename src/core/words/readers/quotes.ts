// Quoted cells that run over several lines.
import { LARGE_TEXT } from '../entries.js';
import { GLIMPSE, most, sampleLines, share } from './sample.js';

/** The limit on doubled quotes keeps a pattern's stack small. */
export const QUOTED = '"[^"]*(?:""[^"]*){0,2000}"';
const QUOTED_CELL = new RegExp(`(?="(?<=(?:^|[,;\t])"))${QUOTED}(?=[,;\t]|$)`, 'gm');
const QUOTE_LEFT_OPEN = /"(?<=(?:^|[,;\t])")[^"\r\n]*(?:""[^"\r\n]*){0,2000}[\r\n]/m;
/** Prose has a space after its commas. */
const ROW_START = /^\p{L}{2}[\p{L} '-]{1,40}[,;\t][^\s"]/u;
/** A large file with delimiters on fewer of its lines is no table, and is not searched. */
const MIN_TABLE_SHARE = 0.1;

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
  const mayHaveCells =
    file.length <= LARGE_TEXT || share(sampleLines(file), ({ text }) => /[",;\t]/.test(text)) > MIN_TABLE_SHARE;
  return mayHaveCells && QUOTE_LEFT_OPEN.test(file) ? file.replace(QUOTED_CELL, joinCell) : file;
}
