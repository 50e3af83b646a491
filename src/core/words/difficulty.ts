import { hash } from '../random.js';
import type { Card, Catalogue } from './catalogue.js';
import type { Difficulty } from './types.js';

export const DIFFICULTIES: readonly Difficulty[] = ['easy', 'medium', 'hard'];

/**
 * Estimates the misses that a word draws. Think of a player who tries keys in a loose order of how many of the list's
 * words hold them: a wrong key is tried before the word is done unless every right key comes first.
 */
export function missEstimator(catalogue: Catalogue, sample: readonly Card[]): (text: string) => number {
  const holders = new Map<string, number>();
  for (const { word } of sample)
    for (const key of new Set(catalogue.keysOf(word.text))) holders.set(key, (holders.get(key) ?? 0) + 1);

  return (text: string): number => {
    const right = new Set(catalogue.keysOf(text));
    let misses = 0;
    for (const [key, wrongWeight] of holders) {
      if (right.has(key)) continue;
      let rightWeight = 0;
      for (const letter of right) rightWeight += holders.get(letter) ?? 0;
      misses += wrongWeight / (wrongWeight + rightWeight);
    }
    return misses;
  };
}

/** Sorts words into the list's easiest, middle and hardest third. */
export function difficultyGrader(catalogue: Catalogue): (card: Card) => Difficulty {
  const sample = catalogue.sample();
  const estimate = missEstimator(catalogue, sample);
  // The hash breaks ties, so that a list of anagrams still has three thirds.
  const rate = ({ id }: Card): number => estimate(id) + hash(id) / 2 ** 52;
  const ratings = sample.map(rate).sort((one, other) => one - other);
  const [medium = Infinity, hard = Infinity] = [1, 2].map((third) => ratings[Math.ceil((ratings.length * third) / 3)]);
  return (card: Card): Difficulty => {
    const rating = rate(card);
    return rating < medium ? 'easy' : rating < hard ? 'medium' : 'hard';
  };
}
