// Reads the script's replies. The address may be that of anything, so nothing is taken on trust.
import { fieldsOf, isId, isList, isOneOf, isWhole, parseFields } from '../fields.js';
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

function unexpected(): ScoreError {
  const advice = 'Try again. If it lasts, check that the address ends in /exec and that anyone has access to the web app.';
  return new ScoreError('unavailable', `The sheet gave an unexpected answer. ${advice}`);
}

/** Goes by the body alone: Google sends its own errors as HTML, often with status 200. */
export function readReply(body: string): unknown {
  const { ok, value, code, message } = parseFields(body);
  if (ok === true) return value;
  throw ok === false && isOneOf(code, CODES) && typeof message === 'string' ? new ScoreError(code, message) : unexpected();
}

function readList(value: unknown): readonly unknown[] {
  if (isList(value)) return value;
  throw unexpected();
}

export function readPlayer(value: unknown): Player {
  const { id, name } = fieldsOf(value);
  if (isId(id) && typeof name === 'string') return { id, name };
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

/** The fate of each result that was sent, by id. */
export function readSettlements(value: unknown, ids: readonly string[]): Map<string, Settlement> {
  const outcomes = readList(value);
  return new Map(
    ids.map((id, index) => {
      const outcome = outcomes[index];
      if (isOneOf(outcome, ['saved', 'failed'])) return [id, outcome];
      throw unexpected();
    }),
  );
}
