import type { HangmanGameElement } from '../../../src/elements/index.js';
import type { GameState } from '../../../src/index.js';
import type { Progress } from './progress.js';

export function movesOf({ guesses }: GameState): string[] {
  return guesses.map(({ kind, text }) => (kind === 'word' ? `=${text.replace(/\s+/g, ' ')}` : text));
}

/** Plays a new element up to a pupil's place. The seed deals the same words again, so the summary knows which were missed. */
export async function resume(element: HangmanGameElement, { results, moves }: Progress): Promise<void> {
  // Hidden, so that the old rounds are neither laid out nor announced.
  element.hidden = true;
  if (!element.game) await new Promise((resolve) => element.addEventListener('hangman-start', resolve, { once: true }));
  for (const won of results) {
    const { game } = element;
    if (won) game?.solve(game.save().word.text);
    else game?.giveUp();
    await element.newRound();
  }
  for (const move of moves) {
    if (move.startsWith('=')) element.game?.solve(move.slice(1));
    else element.game?.guess(move);
  }
  await element.updateComplete;
  element.hidden = false;
}
