import { ScoreError } from '../src/core/scores/score-error.js';

/** Well under the page's time-out, so that the page hears why. */
const LOCK_WAIT = 15_000;

/** Runs `work` while no other request runs. Reading needs it too, or a tab could be seen halfway through a change. */
export function withLock<Value>(work: () => Value): Value {
  const lock = LockService.getScriptLock();
  if (!lock.tryLock(LOCK_WAIT)) throw new ScoreError('unavailable', 'The sheet is busy. Try again in a moment.');
  try {
    return work();
  } finally {
    try {
      // Writes are held back until now, and the next holder of the lock must see them.
      SpreadsheetApp.flush();
    } finally {
      lock.releaseLock();
    }
  }
}
