import type { GameState, Outcome } from 'hangman-elements';

/** The reply to `POST /games`. */
export interface Started {
  readonly id: string;
  readonly state: GameState;
}

/** The body of `POST /games/ID`. */
export interface Move {
  readonly kind: 'guess' | 'solve';
  readonly text: string;
}

/** The reply to a move. */
export interface Moved {
  readonly outcome: Outcome;
  readonly state: GameState;
}
