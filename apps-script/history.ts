// The History tab: the log, with a row for every result.
import { describeGuesses } from '../src/core/scores/describe-guesses.js';
import { isId, isWhole, type Fields } from '../src/core/scores/fields.js';
import { countMisses, type PlayedRound } from '../src/core/scores/stats.js';
import type { TableEntry } from '../src/core/scores/tables.js';
import type { Result } from '../src/core/scores/types.js';
import { Tab, type Cell, type Layout, type Spreadsheet } from './tab.js';

/** `Time` is for people. The script reads `Timestamp`, which no time zone or rounding touches. */
const COLUMNS = {
  'Result id': ({ id }): Cell => id,
  Time: ({ at }): Cell => new Date(at),
  Name: ({ name }): Cell => name,
  Kind: ({ kind }): Cell => kind,
  Mode: ({ mode }): Cell => mode,
  Perk: ({ perk }): Cell => perk ?? '',
  Word: ({ word }): Cell => word,
  Outcome: ({ outcome }): Cell => outcome,
  Score: ({ score }): Cell => score,
  Seconds: ({ seconds }): Cell => seconds,
  Lives: ({ lives }): Cell => lives,
  Misses: countMisses,
  'Player id': ({ playerId }): Cell => playerId ?? '',
  Timestamp: ({ at }): Cell => at,
  Guesses: ({ guesses }): Cell => describeGuesses(guesses),
} satisfies Record<string, (result: Result) => Cell>;

export const HISTORY: Layout = { name: 'History', headings: Object.keys(COLUMNS) };

function cell(row: readonly unknown[], heading: keyof typeof COLUMNS): unknown {
  return row[HISTORY.headings.indexOf(heading)];
}

export function toHistoryRow(result: Result): Cell[] {
  return Object.values(COLUMNS).map((column) => column(result));
}

export function entryOfHistoryRow(row: readonly unknown[]): TableEntry {
  return {
    id: String(cell(row, 'Result id')),
    name: String(cell(row, 'Name')),
    kind: cell(row, 'Kind') as Result['kind'],
    mode: cell(row, 'Mode') as Result['mode'],
    outcome: cell(row, 'Outcome') as Result['outcome'],
    score: Number(cell(row, 'Score')),
    seconds: Number(cell(row, 'Seconds')),
    at: Number(cell(row, 'Timestamp')),
  };
}

/** A player's rounds. The page adds them up, since it alone knows of those that still wait. */
export function rounds(spreadsheet: Spreadsheet, { playerId }: Fields): PlayedRound[] {
  if (!isId(playerId)) return [];
  // The guesses are most of the tab, and are not needed.
  return new Tab(spreadsheet, HISTORY).rows(HISTORY.headings.indexOf('Guesses')).flatMap((row) => {
    if (cell(row, 'Player id') !== playerId || cell(row, 'Kind') !== 'round') return [];
    const { id, at, outcome } = entryOfHistoryRow(row);
    const misses = cell(row, 'Misses');
    return isId(id) && isWhole(at) && isWhole(misses) ? { id, at, won: outcome === 'won', misses } : [];
  });
}
