// A try is one play through an assignment. If words are added after it was handed in, it goes on and is handed in again.
import type { HandIn } from './hand-in.js';

/** A try is named by the id of its first hand-in. Each later one has that id, `_` and its number. */
export const tryOf = ({ id }: HandIn): string => id.replace(/^([\da-f]{12})_\d+$/, '$1');

/** One hand-in for each try: its latest, with each word of all of them once. */
export function eachTryOnce(handIns: readonly HandIn[]): HandIn[] {
  const tries = new Map<string, HandIn>();
  for (const handIn of handIns) {
    const other = tries.get(tryOf(handIn));
    const [earlier, later] = other && other.at > handIn.at ? [handIn, other] : [other, handIn];
    const keys = earlier && new Set(later.results.map(({ key }) => key));
    const lacking = earlier?.results.filter(({ key }) => !keys?.has(key)) ?? [];
    tries.set(tryOf(handIn), lacking.length ? { ...later, results: [...lacking, ...later.results] } : later);
  }
  return [...tries.values()];
}
