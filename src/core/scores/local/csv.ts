import { csvFormatValue, tsvFormatValue } from 'd3-dsv';
import { describeGuesses } from '../describe-guesses.js';
import { byTime, countMisses } from '../stats.js';
import type { Result } from '../types.js';

/** What a spreadsheet could take for a formula, a number, a date, a truth value or the end of the cell. */
const AMBIGUOUS = /^\P{L}|[\p{N};\t]|^(?:true|false)$/iu;

/** A tab in front keeps a cell as text, and Excel shows it less than an apostrophe. The TSV writer is the one that quotes a tab. */
function text(value: string = ''): string {
  return AMBIGUOUS.test(value) ? tsvFormatValue(`\t${value}`) : csvFormatValue(value);
}

const COLUMNS: Readonly<Record<string, (result: Result) => string | number>> = {
  'Time (UTC)': ({ at }) => new Date(at).toISOString().slice(0, 19).replace('T', ' '),
  Name: ({ name }) => text(name),
  Kind: ({ kind }) => kind,
  Mode: ({ mode }) => mode,
  Perk: ({ perk }) => text(perk),
  Word: ({ word }) => text(word),
  Outcome: ({ outcome }) => outcome,
  Score: ({ score }) => score,
  Seconds: ({ seconds }) => seconds,
  Lives: ({ lives }) => lives,
  Misses: countMisses,
  Guesses: ({ guesses }) => text(describeGuesses(guesses)),
  'Player id': ({ playerId }) => text(playerId),
  'Result id': ({ id }) => text(id),
};

/** Starts with a byte order mark, without which Excel does not read UTF-8. */
export function writeCsv(results: Iterable<Result>, locale: string = 'en'): string {
  // Excel expects semicolons wherever decimals take a comma.
  const separator = new Intl.NumberFormat(locale).format(0.5).includes(',') ? ';' : ',';
  const cells = Object.values(COLUMNS);
  const rows = [...results].sort(byTime).map((result) => cells.map((cell) => cell(result)));
  return `\ufeff${[Object.keys(COLUMNS), ...rows].map((row) => `${row.join(separator)}\r\n`).join('')}`;
}
