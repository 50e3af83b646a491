import type { ScoreError, ScoreErrorCode } from '../../../scores.js';
import type { ArcadeKey } from './types.js';

const STORE_PROBLEMS: Readonly<Record<ScoreErrorCode, ArcadeKey>> = {
  'invalid-name': 'badName',
  'invalid-email': 'badEmail',
  'email-taken': 'emailTaken',
  'unknown-email': 'emailUnknown',
  'invalid-result': 'notSaved',
  'invalid-backup': 'badBackup',
  'wrong-class-code': 'badClassCode',
  'sheet-not-set-up': 'badSheet',
  unavailable: 'offline',
};

/** The text for whatever a store rejected with. */
export function storeProblem(error: unknown): ArcadeKey {
  const code = (error as Partial<ScoreError> | undefined)?.code;
  return code && Object.hasOwn(STORE_PROBLEMS, code) ? STORE_PROBLEMS[code] : 'offline';
}

/** Why results wait to be sent. */
export function waitingReason(cause: ScoreErrorCode | undefined): ArcadeKey {
  if (cause === 'wrong-class-code') return 'waitingForCode';
  return cause === 'sheet-not-set-up' ? 'waitingForSheet' : 'waiting';
}
