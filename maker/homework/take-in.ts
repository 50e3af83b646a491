import type { Library } from '../library/store.js';
import { findHandIns } from './hand-in.js';
import { eachOnce } from './tally.js';

/** What became of the hand-ins in some text. */
export interface Receipt {
  readonly added: number;
  readonly repeated: number;
  /** For the teacher's other games. */
  readonly elsewhere: number;
  /** For games that this browser lacks. */
  readonly unknown: number;
  readonly cutOff: number;
}

/** Keeps every whole hand-in, whichever game it is for, so that one heap can serve several classes. */
export async function takeIn(text: string, gameId: string, library: Pick<Library, 'games' | 'addHandIns'>): Promise<Receipt> {
  const { handIns, cutOff } = findHandIns(text);
  const own = handIns.filter((handIn) => handIn.gameId === gameId);
  const others = eachOnce(handIns.filter((handIn) => handIn.gameId !== gameId));
  const gameIds = new Set((await library.games()).map(({ id }) => id));
  const elsewhere = others.filter((handIn) => gameIds.has(handIn.gameId)).length;
  await library.addHandIns(others);
  const added = await library.addHandIns(eachOnce(own));
  return { added, repeated: own.length - added, elsewhere, unknown: others.length - elsewhere, cutOff };
}
