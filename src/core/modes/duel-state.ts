// A duel is read from its board: the moves alternate, so they tell whose turn it is and who has missed.
import type { GameState, Guess, Status } from '../game/types.js';

export type Side = 0 | 1;

export interface DuelPlayer {
  readonly name: string;
  readonly lives: number;
}

export interface DuelState {
  /** The shared board. Its `lives` are those of the player whose turn it is. */
  readonly round: GameState;
  readonly players: readonly [DuelPlayer, DuelPlayer];
  /** Once the duel is over, who moved last. */
  readonly turn: 0 | 1;
  /** Absent during play, and after a duel that was broken off or ran out of time. */
  readonly winner?: 0 | 1;
}

export interface DuelRules {
  readonly names: readonly [string, string];
  /** Each player's. */
  readonly lives: number;
  readonly first: Side;
}

export const SIDES: readonly [0, 1] = [0, 1];

const other = (side: Side): Side => (side ? 0 : 1);

function movesOf({ guesses }: GameState, side: Side, first: Side): Guess[] {
  return guesses.filter(({ kind }) => kind !== 'reveal').filter((_, index) => (first + index) % 2 === side);
}

export function describeDuel(board: GameState, { names, lives, first }: DuelRules): DuelState {
  const playerAt = (side: Side): DuelPlayer => {
    const misses = movesOf(board, side, first).filter(({ outcome }) => outcome === 'miss');
    return { name: names[side], lives: Math.max(0, lives - misses.length) };
  };
  const players = [playerAt(0), playerAt(1)] as const;
  const moves = movesOf(board, 0, first).length + movesOf(board, 1, first).length;
  const next = moves % 2 ? other(first) : first;
  const turn = board.status === 'playing' || !moves ? next : other(next);
  const state = { round: { ...board, lives: players[turn].lives, maxLives: lives }, players, turn };
  if (board.status === 'won') return { ...state, winner: turn };
  // The clock is shared, so it names no winner: else a player could wait, and hand over the turn in the last second.
  if (players[turn].lives) return state;
  const round = board.status === 'lost' ? { ...state.round, lostBy: 'lives' as const } : state.round;
  return { ...state, round, winner: other(turn) };
}

/** The duel as one player's own round: their lives, their moves and their result. With no winner, both have lost. */
export function sideOf({ round, players, winner }: DuelState, side: Side, first: Side): GameState {
  const result: Status = winner === side ? 'won' : 'lost';
  const status = round.status === 'playing' ? 'playing' : result;
  return { ...round, guesses: movesOf(round, side, first), lives: players[side].lives, status };
}
