import type { HangmanGame } from '../game/hangman-game.js';
import type { GameState } from '../game/types.js';
import type { Random } from '../random.js';
import type { Difficulty } from '../word.js';
import type { Solver } from './solver.js';

export interface Move {
  readonly kind: 'guess' | 'solve';
  readonly text: string;
}

/** Out of 10 moves, how many are the solver's best. */
const CARE: Readonly<Record<Difficulty, number>> = { easy: 3, medium: 7, hard: 10 };

/** The computer's move in a duel. The weaker ones often pick any key; the hard one also tries a word that it is sure of. */
export function opponentMove(solver: Solver, state: GameState, strength: Difficulty, random: Random): Move {
  const [word, another] = strength === 'hard' ? solver.candidates(state, 2) : [];
  if (word && !another && !state.guesses.some(({ text }) => text.toLowerCase() === word)) return { kind: 'solve', text: word };
  const unused = state.keys.filter((key) => key.state === 'unused');
  const careless = random(10) < CARE[strength] ? undefined : unused[random(unused.length)];
  return { kind: 'guess', text: careless?.letter ?? solver.suggest(state) };
}

/** Makes the computer's move on `game`, which it sees as `state`. */
export function playOpponent(game: HangmanGame, state: GameState, solver: Solver, strength: Difficulty, random: Random): void {
  const { kind, text } = opponentMove(solver, state, strength, random);
  const { outcome } = game[kind](text);
  // A word that the board refuses must not stall the duel.
  if (outcome !== 'hit' && outcome !== 'miss') game.guess(solver.suggest(state));
}
