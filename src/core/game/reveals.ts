import type { GameState } from './types.js';

/** How many of `allowed` letters a player may still ask for. The first `opening` moves were not theirs. */
export function revealsLeft({ guesses }: GameState, allowed: number, opening: number = 0): number {
  return Math.max(0, allowed - guesses.slice(opening).filter(({ kind }) => kind === 'reveal').length);
}
