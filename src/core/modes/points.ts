// The arcade's classic play: free play for points, with each round logged.
import type { HangmanGame } from '../game/hangman-game.js';
import type { GameState } from '../game/types.js';
import { roundResult, scoreOf } from '../scores/results.js';
import { score } from '../scores/score.js';
import type { Player, Result } from '../scores/types.js';
import { countLetters } from '../text.js';
import { entrantOf } from './entrants.js';

const DEFAULT_LIVES = 9;

/** Since lives raise the score, all who share a table play with the page's. */
export function livesForPoints({ page, chosen, isShared }: { page?: number; chosen?: number; isShared: boolean }): number {
  return (isShared ? page : (chosen ?? page)) ?? DEFAULT_LIVES;
}

function countGiven({ slots }: GameState): number {
  return countLetters(slots.flatMap(({ state, text = '' }) => (state === 'given' ? text : [])).join(''));
}

/** The milliseconds that a round in play has taken, and the points that winning it now would bring. */
export function prospectOf(game: HangmanGame): { elapsed: number; points: number } {
  const { word, elapsed } = game.save();
  const letters = countLetters(word.text) - countGiven(game.state);
  return { elapsed, points: score({ letters, lives: game.state.lives, seconds: elapsed / 1000 }) };
}

/** The line for a round that is over. Its id follows from the round's, so a store counts it once whichever tab sends it. */
export function classicResult(roundId: string, state: GameState, player?: Player): Result {
  const owner = player ? entrantOf(player) : { name: '' };
  const given = countGiven(state);
  const result = { ...roundResult(state, { mode: 'classic', ...owner }), id: `${roundId}-0`, ...(given > 0 && { given }) };
  return { ...result, score: scoreOf(result) };
}
