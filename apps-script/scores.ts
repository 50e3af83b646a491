// The Scores tab: the results of History that stand in a table.
import { isId, isOneOf, isWhole, type Fields } from '../src/core/scores/fields.js';
import { ScoreError } from '../src/core/scores/score-error.js';
import { TABLE_KINDS, tableOf, type TableEntry } from '../src/core/scores/tables.js';
import type { TableRow } from '../src/core/scores/types.js';
import { Tab, type Cell, type Layout, type Spreadsheet } from './tab.js';

export const SCORES: Layout = {
  name: 'Scores',
  headings: ['Result id', 'Time', 'Name', 'Mode', 'Score', 'Seconds', 'Timestamp'],
};

export function toScoresRow({ id, at, name, mode, score, seconds }: TableEntry): Cell[] {
  return [id, new Date(at), name, mode, score, seconds, at];
}

/** A row that was cleared or spoilt by hand is left out. */
function entriesOf([id, , name, mode, score, seconds, at]: readonly unknown[]): TableEntry[] {
  if (!isId(id) || !isOneOf(mode, ['classic', 'campaign']) || !isWhole(score) || !isWhole(seconds) || !isWhole(at)) return [];
  return [
    { id, name: String(name), kind: mode === 'classic' ? 'round' : 'campaign-end', mode, outcome: 'won', score, seconds, at },
  ];
}

export function table(spreadsheet: Spreadsheet, { kind, length }: Fields): TableRow[] {
  if (!isOneOf(kind, TABLE_KINDS) || !isWhole(length)) throw new ScoreError('unavailable', 'A table needs a kind and a length.');
  return tableOf(new Tab(spreadsheet, SCORES).rows().flatMap(entriesOf), kind, length);
}
