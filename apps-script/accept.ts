import { ScoreError } from '../src/core/scores/score-error.js';

/** What `check` makes of one item of a batch, or `undefined` if it refuses the item. */
export function accept<Item>(check: (input: unknown) => Item, input: unknown): Item | undefined {
  try {
    return check(input);
  } catch (error) {
    // Any other error is the script's own, and must not cost the player a result.
    if (error instanceof ScoreError) return undefined;
    throw error;
  }
}
