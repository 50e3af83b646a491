import { HangmanGame } from '../../../core/game/hangman-game.js';
import type { SavedSession } from '../../../core/modes/saved-session.js';

/** False for a damaged save too. */
export function hasRoundInPlay(saved: SavedSession | undefined): boolean {
  try {
    return !!saved?.round && saved.options instanceof Object && HangmanGame.restore(saved.round.game).state.status === 'playing';
  } catch {
    return false;
  }
}
