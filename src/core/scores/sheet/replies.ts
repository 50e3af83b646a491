// Reads the script's replies. A mistyped address can answer with anything, so every field is checked.
import { fieldsOf, isId, isList, isOneOf, isWhole, type Fields } from '../fields.js';
import { ScoreError, type ScoreErrorCode } from '../score-error.js';
import type { PlayedRound } from '../stats.js';
import type { Player, TableRow } from '../types.js';
import type { Settlement } from './protocol.js';

const CODES: readonly ScoreErrorCode[] = [
  'invalid-name',
  'invalid-email',
  'email-taken',
  'unknown-email',
  'wrong-class-code',
  'unavailable',
];

/** The first release's script has no `notSetUp`, so its faults of set-up are recognised by their messages. */
const FIRST_SCRIPT_SET_UP_FAULTS = [
  'The sheet is not set up',
  'The sheet needs a tab',
  'The Settings tab needs',
  'This script reads only',
];

function unexpected(): ScoreError {
  const advice = 'Try again. If it lasts, check that the address ends in /exec and that anyone has access to the web app.';
  return new ScoreError('unavailable', `The sheet gave an unexpected answer. ${advice}`);
}

/** Goes by the body alone: Google sends its own errors as HTML, often with status 200. */
export function readReply({ ok, value, code, message, notSetUp }: Fields): unknown {
  if (ok === true) return value;
  if (ok !== false || !isOneOf(code, CODES) || typeof message !== 'string') throw unexpected();
  const isSetUpFault = notSetUp === true || FIRST_SCRIPT_SET_UP_FAULTS.some((start) => message.startsWith(start));
  throw new ScoreError(isSetUpFault ? 'sheet-not-set-up' : code, message);
}

function readList(value: unknown): readonly unknown[] {
  if (isList(value)) return value;
  throw unexpected();
}

export function readPlayer(value: unknown): Player {
  const { id, name, code } = fieldsOf(value);
  if (isId(id) && typeof name === 'string') return typeof code === 'string' ? { id, name, code } : { id, name };
  throw unexpected();
}

export function readRows(value: unknown): TableRow[] {
  return readList(value).map((row) => {
    const { score, seconds, at } = fieldsOf(row);
    if (isWhole(score) && isWhole(seconds) && isWhole(at)) return { ...readPlayer(row), score, seconds, at };
    throw unexpected();
  });
}

export function readRounds(value: unknown): PlayedRound[] {
  return readList(value).map((round) => {
    const { id, at, won, misses } = fieldsOf(round);
    if (isId(id) && isWhole(at) && typeof won === 'boolean' && isWhole(misses)) return { id, at, won, misses };
    throw unexpected();
  });
}

/** Whether each item that was sent was saved, by id. */
export function readSettlements(value: unknown, sent: readonly { readonly id: string }[]): Map<string, Settlement> {
  const outcomes = readList(value);
  return new Map(
    sent.map(({ id }, index) => {
      const outcome = outcomes[index];
      if (isOneOf(outcome, ['saved', 'failed'])) return [id, outcome];
      throw unexpected();
    }),
  );
}
