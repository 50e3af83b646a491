import { tsvFormatValue } from 'd3-dsv';
import type { Tally } from './tally.js';

/** What a spreadsheet could take for a formula, a number, a date, a truth value or the end of the cell. */
const AMBIGUOUS = /^\P{L}|[\p{N};,\t]|^(?:true|false)$/iu;
const MINUTE = 60_000;

/** A tab in front keeps a cell as text, and makes the TSV writer quote it, whichever separator is expected. */
function text(value: string): string {
  return tsvFormatValue(AMBIGUOUS.test(value) ? `\t${value}` : value);
}

function localTime(at: number): string {
  const shifted = new Date(at - new Date(at).getTimezoneOffset() * MINUTE);
  return shifted.toISOString().slice(0, 16).replace('T', ' ');
}

/** Excel expects semicolons wherever decimals take a comma. */
function separatorOf(locale: string): string {
  return new Intl.NumberFormat(locale).format(0.5).includes(',') ? ';' : ',';
}

export type Headings = Readonly<Record<'pupil' | 'attempt' | 'time' | 'solved' | 'played', string>>;

/** A word's cell is 1 if it was solved, 0 if it was missed, and empty if it was not played. `locale` is the computer's. */
export function writeCsv(
  { attempts, columns }: Tally,
  { pupil, attempt, time, solved, played }: Headings,
  locale: string,
): string {
  const headings = [pupil, attempt, time, solved, played, ...columns.map(({ row }) => row.text)].map(text);
  const rows = attempts.map(({ handIn, cells, ...score }) => [
    text(handIn.name),
    score.number,
    localTime(handIn.at),
    score.solved,
    score.played,
    ...cells.map((cell) => (cell ? Number(cell.won) : '')),
  ]);
  // Without a byte order mark, Excel does not read UTF-8.
  return `\ufeff${[headings, ...rows].map((row) => `${row.join(separatorOf(locale))}\r\n`).join('')}`;
}
