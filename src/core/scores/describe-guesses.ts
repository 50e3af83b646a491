import type { Guess } from '../game/types.js';

/** For a person reading a spreadsheet: `e hit 1.2s, b given 3s, "zebra" hit 4.5s`. */
export function describeGuesses(guesses: readonly Guess[]): string {
  return guesses
    .map(({ kind, text, outcome, at }) => {
      const move = kind === 'word' ? `"${text}"` : text;
      return `${move} ${kind === 'reveal' ? 'given' : outcome} ${Math.round(at) / 1000}s`;
    })
    .join(', ');
}
