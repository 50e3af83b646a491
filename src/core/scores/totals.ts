export interface Totals {
  readonly played: number;
  readonly won: number;
  /** Wins in a row, up to the last round. */
  readonly streak: number;
  readonly bestStreak: number;
}

export const NO_TOTALS: Totals = { played: 0, won: 0, streak: 0, bestStreak: 0 };

export function addRound(totals: Totals, won: boolean): Totals {
  const streak = won ? totals.streak + 1 : 0;
  return { played: totals.played + 1, won: totals.won + Number(won), streak, bestStreak: Math.max(streak, totals.bestStreak) };
}
