import { checkWhole, invalidOption } from '../checks.js';

export interface ScoreInput {
  readonly letters: number;
  /** Lives left at the end. */
  readonly lives: number;
  readonly seconds: number;
}

export const POINTS_PER_LETTER = 500;
export const POINTS_PER_LIFE = 1000;

/** Whole seconds, at least 1. */
export function wholeSeconds(seconds: number): number {
  if (typeof seconds !== 'number' || !(seconds >= 0 && seconds < Infinity))
    throw invalidOption('seconds', seconds, 'a number from 0');
  return Math.max(1, Math.floor(seconds));
}

/** The points for a won round: `ceil(letters × 500 + lives × 1000 / seconds)`. */
export function score({ letters, lives, seconds }: ScoreInput): number {
  const speedBonus = (checkWhole('lives', lives, 0) * POINTS_PER_LIFE) / wholeSeconds(seconds);
  return checkWhole('letters', letters, 0) * POINTS_PER_LETTER + Math.ceil(speedBonus);
}
