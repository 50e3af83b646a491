// Turns the error of the last attempt to send into the reason that callers are given.
import { isOneOf } from '../fields.js';
import { ScoreError, type ScoreErrorCode } from '../score-error.js';

/** Why the sheet takes no homework for now. */
export type HomeworkObstacle = 'unavailable' | 'old-script' | 'wrong-class-code' | 'sheet-not-set-up';

/** The deployed script does not know the request. Callers get `'old-script'` instead of this error. */
export class OldScriptError extends Error {}

export function causeOf(error: unknown): ScoreErrorCode {
  return error instanceof ScoreError ? error.code : 'unavailable';
}

export function obstacleOf(error: unknown): HomeworkObstacle {
  if (error instanceof OldScriptError) return 'old-script';
  const cause = causeOf(error);
  return isOneOf(cause, ['wrong-class-code', 'sheet-not-set-up']) ? cause : 'unavailable';
}
