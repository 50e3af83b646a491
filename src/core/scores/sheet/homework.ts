// A pupil's finished homework, as the sheet takes it. The Apps Script runs the check too.
import { MAX_TIME } from '../check-result.js';
import { fieldsOf, isId, isList, isText, isWhole } from '../fields.js';
import { ScoreError } from '../score-error.js';

export interface Homework {
  /** Handing in the same id again changes nothing. */
  readonly id: string;
  readonly gameId: string;
  readonly title: string;
  readonly name: string;
  /** Whole milliseconds since 1970. */
  readonly at: number;
  readonly words: readonly { readonly text: string; readonly won: boolean; readonly misses: number }[];
}

const MAX_TEXT_LENGTH = 400;
/** As JSON. The words then fit a cell, and a full batch fits a request. */
const MAX_LENGTH = 45_000;

function invalid(): ScoreError {
  return new ScoreError('invalid-result', 'The homework lacks a field, or is too long.');
}

function checkWord(input: unknown): Homework['words'][number] {
  const { text, won, misses } = fieldsOf(input);
  if (isText(text, MAX_TEXT_LENGTH) && typeof won === 'boolean' && isWhole(misses)) return { text, won, misses };
  throw invalid();
}

/** A copy with only the known fields. Throws `invalid-result`. */
export function checkHomework(input: unknown): Homework {
  const { id, gameId, title, name, at, words } = fieldsOf(input);
  const isLabelled = isId(id) && isId(gameId) && isText(title, MAX_TEXT_LENGTH) && isText(name, MAX_TEXT_LENGTH);
  if (!isLabelled || !isWhole(at, MAX_TIME) || !isList(words)) throw invalid();
  const homework = { id, gameId, title, name, at, words: Array.from(words, checkWord) };
  if (JSON.stringify(homework).length > MAX_LENGTH) throw invalid();
  return homework;
}
