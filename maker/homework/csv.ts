import { tsvFormatValue } from 'd3-dsv';
import type { Tally } from './tally.js';

/** What a spreadsheet could take for a formula, a number, a date, a truth value or the end of the cell. */
const AMBIGUOUS = /^\P{L}|[\p{N};,\t]|^(?:true|false)$/iu;
const MINUTE = 60_000;

/** A tab in front keeps a cell as text, and makes the TSV writer quote it, whichever separator is expected. */
export function csvText(value: string): string {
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

/** `locale` is the computer's. Without a byte order mark, Excel does not read UTF-8. */
export function csvOfRows(rows: readonly (readonly (string | number)[])[], locale: string): string {
  const separator = separatorOf(locale);
  return `\ufeff${rows.map((row) => `${row.join(separator)}\r\n`).join('')}`;
}

export type Headings = Readonly<Record<'pupil' | 'attempt' | 'time' | 'solved' | 'played' | 'wrote' | 'misspellings', string>>;

const textOrEmpty = (texts: readonly string[] = []): string => (texts.length ? csvText(texts.join(' | ')) : '');

/**
 * A word's cell is 1 if it was solved, 0 if it was missed, and empty if it was not played. Each word that someone misspelt
 * has a further column of what was written, and a last row counts those spellings.
 */
export function writeCsv({ attempts, columns }: Tally, names: Headings, locale: string): string {
  const misspelt = columns.flatMap((column, index) => (column.misspellings.length ? { ...column, index } : []));
  const first = [names.pupil, names.attempt, names.time, names.solved, names.played, ...columns.map(({ row }) => row.text)];
  const headings = [...first, ...misspelt.map(({ row }) => `${row.text}: ${names.wrote}`)].map(csvText);
  const rows = attempts.map(({ name, handIn, cells, ...score }) => [
    csvText(name),
    score.number,
    localTime(handIn.at),
    score.solved,
    score.played,
    ...cells.map((cell) => (cell ? Number(cell.won) : '')),
    ...misspelt.map(({ index }) => textOrEmpty(cells[index]?.written)),
  ]);
  const commonest = [
    ...first.map((_, index) => (index ? '' : csvText(names.misspellings))),
    ...misspelt.map(({ misspellings }) => textOrEmpty(misspellings.map(({ text, count }) => `${text} ×${count}`))),
  ];
  return csvOfRows([headings, ...rows, ...(misspelt.length ? [commonest] : [])], locale);
}
