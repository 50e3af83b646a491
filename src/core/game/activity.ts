// What differs between the ways to play one word. Each activity is one file, and one row of `ACTIVITIES` in round.ts.
import type { Round } from './round.js';
import type { GameState, Guess, Key, Outcome, Slot } from './types.js';

/** A round as its moves have left it, before its end shows the rest. */
export interface Board {
  /** One for each character. */
  readonly slots: readonly Slot[];
  readonly keys: readonly Key[];
  /** Whether even the word's length is still unknown to the player. */
  readonly hidesLength?: boolean;
}

export interface ActivityRules {
  /** The round is won once no slot is hidden. */
  board(round: Round, guesses: readonly Guess[]): Board;
  /** A letter's outcome and, if the move counts, the key that it pressed. Absent where single letters are not taken. */
  tryLetter?(character: string, round: Round, state: GameState): readonly [Outcome, string?];
  /** Compares a try at the whole word with one right answer. */
  readonly judge: (attempt: string, answer: string, round: Round) => 'hit' | 'miss' | 'invalid';
}
