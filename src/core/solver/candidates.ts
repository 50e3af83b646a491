import type { LengthGroup } from './lexicon.js';
import { HIDDEN, type Puzzle } from './puzzle.js';

/** The words that fit a puzzle, as their offsets on the group. `among` narrows the search. */
export function findCandidates(
  { symbols, count }: LengthGroup,
  { slots, open, projection: { keyOfSymbol } }: Puzzle,
  among?: readonly number[],
): number[] {
  const { length } = slots;
  // Known slots first, since they rule out the most.
  const order = [...slots.keys()].sort((one, other) => Number(slots[one] === HIDDEN) - Number(slots[other] === HIDDEN));
  const total = among?.length ?? count;
  const found: number[] = [];
  search: for (let index = 0; index < total; index++) {
    const start = among ? (among[index] ?? 0) : index * length;
    for (let step = 0; step < length; step++) {
      const position = order[step] ?? 0;
      const key = keyOfSymbol[symbols[start + position] ?? 0] ?? 0;
      if (slots[position] === HIDDEN ? !open[key] : key !== slots[position]) continue search;
    }
    found.push(start);
  }
  return found;
}

/** For each key, how many candidates hold it in a hidden slot. */
export function countHolders(
  { symbols }: LengthGroup,
  { slots, projection: { keyOfSymbol, keyCount } }: Puzzle,
  candidates: readonly number[],
): number[] {
  const hidden = slots.flatMap((key, position) => (key === HIDDEN ? position : []));
  const counts = Array<number>(keyCount).fill(0);
  const lastHolder = Array<number>(keyCount).fill(-1);
  for (const start of candidates) {
    for (const position of hidden) {
      const key = keyOfSymbol[symbols[start + position] ?? 0] ?? 0;
      if (lastHolder[key] !== start) counts[key] = (counts[key] ?? 0) + 1;
      lastHolder[key] = start;
    }
  }
  return counts;
}
