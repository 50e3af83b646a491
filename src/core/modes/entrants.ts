// Who plays a duel, a run or a game between teams, and who is credited for it.
import { invalidOption } from '../checks.js';
import { isSameName } from '../names.js';
import { fieldsOf, isId } from '../scores/fields.js';
import { checkName } from '../scores/players.js';
import type { Player, Result } from '../scores/types.js';

/** Who a line of the log belongs to. */
export type Entrant = Pick<Result, 'name' | 'playerId'>;

export const entrantOf = ({ name, id }: Player): Entrant => ({ name, playerId: id });

/** A signed-in player is credited on whichever side their name is entered. */
export function entrantFor(name: string, signedIn: readonly Player[]): Entrant {
  const player = signedIn.find((player) => isSameName(player.name, name));
  return player ? entrantOf(player) : { name };
}

/** Whether nobody would be credited who has signed out since. */
export function areAllPresent(entrants: readonly Entrant[], signedIn: readonly Player[]): boolean {
  return entrants.every(({ playerId }) => !playerId || signedIn.some(({ id }) => id === playerId));
}

export function checkEntrant(entrant: unknown): Entrant {
  const { name, playerId } = fieldsOf(entrant);
  if (playerId !== undefined && !isId(playerId)) throw invalidOption('playerId', playerId, 'letters and digits');
  return { name: checkName(name), ...(playerId && { playerId }) };
}
