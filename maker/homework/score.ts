import type { HandIn } from './hand-in.js';

/** Of the words that were played, even those that the assignment has since lost. */
export interface Score {
  readonly solved: number;
  readonly played: number;
}

export function scoreOf({ results }: HandIn): Score {
  return { solved: results.filter(({ won }) => won).length, played: results.length };
}
