// When she is asked for a new backup.
import type { LastBackup } from './tables.js';

const MANY_LISTS = 3;
const MANY_HAND_INS = 20;
const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

export interface Work {
  /** When each list was last edited. */
  readonly editedAt: readonly number[];
  readonly handIns: number;
}

/** It is due with much new work, or with any that may be a week old. */
export function isBackupDue({ editedAt, handIns }: Work, last: LastBackup | undefined, now: number): boolean {
  const edits = editedAt.filter((time) => !last || time > last.at);
  const newHandIns = handIns - (last?.handIns ?? 0);
  if (edits.length >= MANY_LISTS || newHandIns >= MANY_HAND_INS) return true;
  const since = last?.at ?? Math.min(...edits);
  return (edits.length > 0 || newHandIns > 0) && now - since >= WEEK_MS;
}
