// Every store checks a result here before it logs it, and so does the Apps Script.
import type { Guess } from '../game/types.js';
import { countLetters, MAX_ENTRY_LENGTH } from '../text.js';
import { fieldsOf, isId, isList, isOneOf, isText, isWhole } from './fields.js';
import { checkName } from './players.js';
import { scoreOf } from './results.js';
import { ScoreError } from './score-error.js';
import type { Result } from './types.js';

const MAX_LIVES = 99;
const MAX_PERK_LENGTH = 100;
const MAX_GUESSES = 1000;
/** As JSON. A spreadsheet's cell must hold them, and Excel's takes 32,767 characters. */
const MAX_GUESSES_LENGTH = 32_000;
/** The end of the year 9999, where a spreadsheet's dates end. */
export const MAX_TIME = 253_402_300_799_999;

function invalid(field: string, expected: string): ScoreError {
  return new ScoreError('invalid-result', `A result's ${field} must be ${expected}.`);
}

function checkGuess(input: unknown): Guess {
  const { kind, text, outcome, at } = fieldsOf(input);
  const isMove = isOneOf(kind, ['letter', 'word', 'reveal']) && isOneOf(outcome, ['hit', 'miss']);
  if (isMove && isText(text, 4 * MAX_ENTRY_LENGTH) && typeof at === 'number' && at >= 0 && at <= MAX_TIME) {
    return { kind, text, outcome, at };
  }
  throw invalid('guesses', "those of a round's state");
}

function checkGuesses(input: unknown): Guess[] {
  if (!isList(input) || input.length > MAX_GUESSES) throw invalid('guesses', `a list of up to ${MAX_GUESSES}`);
  const guesses = Array.from(input, checkGuess);
  if (JSON.stringify(guesses).length <= MAX_GUESSES_LENGTH) return guesses;
  throw invalid('guesses', `at most ${MAX_GUESSES_LENGTH} characters as JSON`);
}

function checkOptionalName(name: unknown): string {
  try {
    return name === '' ? name : checkName(name);
  } catch {
    throw invalid('name', 'empty, or one that a player could sign up with');
  }
}

/** A copy with only the known fields, and its score worked out afresh. Throws `invalid-result`. */
export function checkResult(input: unknown): Result {
  const { id, kind, mode, playerId, name, at, perk, word, given, outcome, lives, seconds, guesses } = fieldsOf(input);
  if (!isId(id)) throw invalid('id', '1 to 64 of A-Z, a-z, 0-9, _ and -');
  if (playerId !== undefined && !isId(playerId)) throw invalid('playerId', "absent, or a player's id");
  if (!isOneOf(kind, ['round', 'campaign-start', 'campaign-end'])) throw invalid('kind', 'round, campaign-start or campaign-end');

  const isRound = kind === 'round';
  const modes: Result['mode'][] = isRound ? ['classic', 'duel', 'campaign'] : ['campaign'];
  const outcomes: Result['outcome'][] = kind === 'campaign-start' ? ['started'] : ['won', 'lost'];
  if (!isOneOf(mode, modes)) throw invalid('mode', modes.join(' or '));
  if (!isOneOf(outcome, outcomes)) throw invalid('outcome', outcomes.join(' or '));
  if (!isText(word, MAX_ENTRY_LENGTH) || isRound !== Boolean(word)) {
    throw invalid('word', isRound ? `1 to ${MAX_ENTRY_LENGTH} characters` : 'empty outside a round');
  }
  if (perk !== undefined && !isText(perk, MAX_PERK_LENGTH)) throw invalid('perk', `up to ${MAX_PERK_LENGTH} characters`);
  if (given !== undefined && !isWhole(given, countLetters(word)))
    throw invalid('given', "absent, or a number of the word's letters");
  if (!isWhole(at, MAX_TIME)) throw invalid('at', 'whole milliseconds since 1970');
  if (!isWhole(lives, MAX_LIVES)) throw invalid('lives', `a whole number from 0 to ${MAX_LIVES}`);
  if (!isWhole(seconds, MAX_TIME / 1000)) throw invalid('seconds', 'a whole number from 0');

  const result = {
    id,
    kind,
    mode,
    ...(playerId === undefined ? {} : { playerId }),
    name: checkOptionalName(name),
    at,
    ...(perk ? { perk } : {}),
    word,
    ...(given ? { given } : {}),
    outcome,
    lives,
    seconds,
    guesses: checkGuesses(guesses),
  };
  return { ...result, score: scoreOf(result) };
}
