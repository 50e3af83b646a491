// A reading is either evident or declared: each warning says what was chosen, and how to choose otherwise.
import { MAX_SUBJECT_LENGTH, type ListWarning } from '../warning.js';

type Reason = NonNullable<ListWarning['reason']>;

export const LIST_IT = 'To play it, put it among the other words.';
export const ONE_LINE = 'Keep each word and its hint on one line.';
const NAME_COLUMNS = 'To choose otherwise, add a header such as "word,hint", or set columns.';

const ADVICE: Partial<Record<Reason, string>> = {
  'line-dropped': LIST_IT,
  'line-split': 'Put a tab before a hint, or use format="lines" to keep lines whole.',
  'line-kept': 'Put a tab before a hint, and remove a line that is no word.',
  'open-quote': 'Close or remove it.',
};

/** `advice` replaces the usual one for the reason. */
export function declare(reason: Reason, text: string, outcome: string, advice?: string): ListWarning {
  const subject = text.trim().slice(0, MAX_SUBJECT_LENGTH);
  const code = reason === 'column-dropped' ? 'skipped' : 'guessed';
  return { code, reason, subject, message: `"${subject}" ${outcome}. ${advice ?? ADVICE[reason] ?? NAME_COLUMNS}` };
}

export const droppedColumn = (name: string, index: number): ListWarning =>
  declare('column-dropped', name, `(column ${index + 1}) is not read`);

export const keptWhole = (line: string): ListWarning => declare('line-kept', line, 'was kept whole');

export const strayQuote = (line: string): ListWarning => declare('open-quote', line, 'has a stray quote');
