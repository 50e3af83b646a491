import { checkResult } from '../src/core/scores/check-result.js';
import { isList, type Fields } from '../src/core/scores/fields.js';
import { ScoreError } from '../src/core/scores/score-error.js';
import { MAX_BATCH, type Settlement } from '../src/core/scores/sheet/protocol.js';
import { isRanked, type TableEntry } from '../src/core/scores/tables.js';
import type { Result } from '../src/core/scores/types.js';
import { accept } from './accept.js';
import { entryOfHistoryRow, HISTORY, toHistoryRow } from './history.js';
import { SCORES, toScoresRow } from './scores.js';
import { Tab, type Spreadsheet } from './tab.js';

/**
 * Sheets has no transactions, so a run can die between the two tabs. Each tab therefore drops duplicates by its own ids,
 * and the retry fills in what Scores lacks from the row that History already has.
 */
function store(history: Tab, scores: Tab, results: readonly Result[]): void {
  const logged = history.ids();
  const listed = new Set(scores.ids());
  const fresh: Result[] = [];
  const entries = new Map<string, TableEntry>();
  for (const result of results) {
    if (entries.has(result.id)) continue;
    const index = logged.indexOf(result.id);
    if (index < 0) fresh.push(result);
    entries.set(result.id, index < 0 ? result : entryOfHistoryRow(history.range(index).getValues().flat()));
  }
  history.append(fresh.map(toHistoryRow));
  scores.append([...entries.values()].filter((entry) => isRanked(entry) && !listed.has(entry.id)).map(toScoresRow));
}

/** Answers for each result apart, so that a bad one holds up no other. */
export function add(spreadsheet: Spreadsheet, { results }: Fields): Settlement[] {
  if (!isList(results) || results.length > MAX_BATCH)
    throw new ScoreError('unavailable', `Send up to ${MAX_BATCH} results at once.`);
  const checked = results.map((input) => accept(checkResult, input));
  const accepted = checked.filter((result) => result !== undefined);
  const history = new Tab(spreadsheet, HISTORY);
  const scores = new Tab(spreadsheet, SCORES);
  if (accepted.length) store(history, scores, accepted);
  return checked.map((result) => (result ? 'saved' : 'failed'));
}
