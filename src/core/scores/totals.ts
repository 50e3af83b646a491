export interface Totals {
  readonly played: number;
  readonly won: number;
  /** Wins in a row, up to the last round. */
  readonly streak: number;
  readonly bestStreak: number;
}

export const NO_TOTALS: Totals = { played: 0, won: 0, streak: 0, bestStreak: 0 };

/** A day's word counts once, and a day that was skipped ends the streak. */
export function addDay(totals: Totals, won: boolean, day: number, lastDay: number = day - 1): Totals {
  if (day === lastDay) return totals;
  return addRound(day > lastDay + 1 ? { ...totals, streak: 0 } : totals, won);
}

export function addRound(totals: Totals, won: boolean): Totals {
  const streak = won ? totals.streak + 1 : 0;
  return { played: totals.played + 1, won: totals.won + Number(won), streak, bestStreak: Math.max(streak, totals.bestStreak) };
}
