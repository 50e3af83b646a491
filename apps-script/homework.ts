// The Homework tab: a row for each hand-in. It is made when it is first asked for.
import { isList, type Fields } from '../src/core/scores/fields.js';
import { ScoreError } from '../src/core/scores/score-error.js';
import { checkHomework, type Homework } from '../src/core/scores/sheet/homework.js';
import { MAX_BATCH, type Settlement } from '../src/core/scores/sheet/protocol.js';
import { accept } from './accept.js';
import { Tab, type Cell, type Layout, type Spreadsheet } from './tab.js';

const SEPARATOR = '; ';

function missedWords({ words }: Homework): string[] {
  return words.filter(({ won }) => !won).map(({ text }) => text);
}

const COLUMNS = {
  'Hand-in id': ({ id }): Cell => id,
  Time: ({ at }): Cell => new Date(at),
  Name: ({ name }): Cell => name,
  Game: ({ title }): Cell => title,
  Solved: ({ words }): Cell => words.filter(({ won }) => won).length,
  'Out of': ({ words }): Cell => words.length,
  'Missed words': (homework): Cell => missedWords(homework).join(SEPARATOR),
  'Words (wrong guesses)': ({ words }): Cell =>
    words.map(({ text, won, misses }) => `${won ? '✓' : '✗'} ${text} (${misses})`).join(SEPARATOR),
  'Game id': ({ gameId }): Cell => gameId,
  Timestamp: ({ at }): Cell => at,
} satisfies Record<string, (homework: Homework) => Cell>;

const HOMEWORK: Layout = { name: 'Homework', headings: Object.keys(COLUMNS) };

/** Answers for each hand-in apart, so that a bad one holds up no other. An empty batch tests the sheet. */
export function handIn(spreadsheet: Spreadsheet, { homework }: Fields): Settlement[] {
  if (!isList(homework) || homework.length > MAX_BATCH) {
    throw new ScoreError('unavailable', `Send up to ${MAX_BATCH} hand-ins at once.`);
  }
  const checked = homework.map((input) => accept(checkHomework, input));
  Tab.create(spreadsheet, HOMEWORK);
  const tab = new Tab(spreadsheet, HOMEWORK);
  const known = new Set(tab.ids());
  const rows: Cell[][] = [];
  for (const item of checked) {
    if (!item || known.has(item.id)) continue;
    known.add(item.id);
    rows.push(Object.values(COLUMNS).map((column) => column(item)));
  }
  tab.append(rows);
  return checked.map((item) => (item ? 'saved' : 'failed'));
}
