export interface Totals {
  readonly played: number;
  readonly won: number;
  /** Wins in a row, up to the last round. */
  readonly streak: number;
  readonly bestStreak: number;
}

export const NO_TOTALS: Totals = { played: 0, won: 0, streak: 0, bestStreak: 0 };

/**
 * Every daily word counts, as in a second language, but the streak is one of days: the first word of a day decides it, and a
 * day that was skipped ends it.
 */
export function addDay(
  totals: Totals,
  won: boolean,
  day: number,
  lastDay: number = day - 1,
): { totals: Totals; lastDay: number } {
  const added = addRound(day > lastDay + 1 ? { ...totals, streak: 0 } : totals, won);
  // Yesterday's word may be finished after today's.
  const isDecided = day === lastDay || day === lastDay - 1;
  return isDecided ? { totals: { ...totals, played: added.played, won: added.won }, lastDay } : { totals: added, lastDay: day };
}

export function addRound(totals: Totals, won: boolean): Totals {
  const streak = won ? totals.streak + 1 : 0;
  return { played: totals.played + 1, won: totals.won + Number(won), streak, bestStreak: Math.max(streak, totals.bestStreak) };
}
