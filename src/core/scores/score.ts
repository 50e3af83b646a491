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

/** @internal The two parts of a score. */
export function scoreParts({ letters, lives, seconds }: ScoreInput): { forLetters: number; forSpeed: number } {
  const forSpeed = Math.ceil((checkWhole('lives', lives, 0) * POINTS_PER_LIFE) / wholeSeconds(seconds));
  return { forLetters: checkWhole('letters', letters, 0) * POINTS_PER_LETTER, forSpeed };
}

/** The points for a won round: `ceil(letters × 500 + lives × 1000 / seconds)`. */
export function score(input: ScoreInput): number {
  const { forLetters, forSpeed } = scoreParts(input);
  return forLetters + forSpeed;
}
