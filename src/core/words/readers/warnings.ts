// A reader says what it left out or judged, and names the attribute that would change it.
import { MAX_SUBJECT_LENGTH, type ListWarning } from '../warning.js';

type Reason = NonNullable<ListWarning['reason']>;

const USUAL_ADVICE: Partial<Record<Reason, string>> = {
  'line-split': 'To keep lines whole, set separator="none".',
  'open-quote': 'Close or remove it.',
};
const NAME_COLUMNS = 'To choose otherwise, add a header such as "word,hint", or set columns="word: 1, hint: 2".';

export function warn(reason: Reason, text: string, outcome: string, advice?: string): ListWarning {
  const subject = text.trim().slice(0, MAX_SUBJECT_LENGTH);
  const code = reason.endsWith('dropped') ? 'skipped' : 'guessed';
  return { code, reason, subject, message: `"${subject}" ${outcome}. ${advice ?? USUAL_ADVICE[reason] ?? NAME_COLUMNS}` };
}

export const droppedColumn = (name: string, index: number): ListWarning =>
  warn('column-dropped', name, `(column ${index + 1}) is not read`);
