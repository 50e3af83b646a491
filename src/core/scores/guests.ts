// A guest's result is logged at once, and may get its name afterwards. The Apps Script runs this too.
import type { Result } from './types.js';

/** A name, and the id of the result that it is for. */
export type GuestName = Pick<Result, 'id' | 'name'>;

/** Only such a result can be given a name, so naming works once. */
export function isNameless({ playerId, name }: Pick<Result, 'playerId' | 'name'>): boolean {
  return !playerId && !name;
}
