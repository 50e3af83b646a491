// A player's figures, from their rounds.
import { compareIds } from './tables.js';
import { addRound, NO_TOTALS } from './totals.js';
import type { PlayerStats, Result } from './types.js';

const RECENT_ROUNDS = 20;

/** What results are sorted by. */
export type Moment = Pick<Result, 'id' | 'at'>;

/** As much of a round as the figures need. */
export interface PlayedRound extends Moment {
  readonly won: boolean;
  readonly misses: number;
}

/** By the time of play, not of arrival, so that a late result lands in the right streak. */
export function byTime(a: Moment, b: Moment): number {
  return a.at - b.at || compareIds(a, b);
}

export function countMisses({ guesses }: Result): number {
  return guesses.filter(({ outcome }) => outcome === 'miss').length;
}

export function roundsOf(results: Iterable<Result>, playerId: string): PlayedRound[] {
  return Array.from(results)
    .filter((result) => result.kind === 'round' && result.playerId !== undefined && result.playerId === playerId)
    .map((result) => ({ id: result.id, at: result.at, won: result.outcome === 'won', misses: countMisses(result) }));
}

/** `before` holds the figures of the rounds that came before all of these. */
export function statsOf(rounds: readonly PlayedRound[], before: PlayerStats = { ...NO_TOTALS, recent: [] }): PlayerStats {
  const ordered = [...rounds].sort(byTime);
  const totals = ordered.reduce<typeof NO_TOTALS>((sum, { won }) => addRound(sum, won), before);
  const recent = [...before.recent, ...ordered].slice(-RECENT_ROUNDS).map(({ won, misses }) => ({ won, misses }));
  return { ...totals, recent };
}
