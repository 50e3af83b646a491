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
