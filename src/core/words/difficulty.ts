import { hash } from '../random.js';
import type { Card } from '../game/card.js';
import type { Catalogue } from './catalogue.js';
import type { Difficulty } from '../word.js';

/**
 * Ranks words by the misses that they draw; higher is harder. Each letter makes a word easier by the number of the
 * list's words that hold it, since common letters are tried first and each place that they fill is a clue.
 */
export function missEstimator(catalogue: Catalogue, sample: readonly Card[]): (text: string) => number {
  const holders = new Map<string, number>();
  for (const { word } of sample)
    for (const key of new Set(catalogue.keysOf(word.text))) holders.set(key, (holders.get(key) ?? 0) + 1);
  return (text: string): number => catalogue.keysOf(text).reduce((sum, key) => sum - (holders.get(key) ?? 0), 0);
}

/** Sorts words into the list's easiest, middle and hardest third. */
export function difficultyGrader(catalogue: Catalogue): (card: Card) => Difficulty {
  const sample = catalogue.sample();
  const estimate = missEstimator(catalogue, sample);
  // The hash breaks ties, so that a list of anagrams still has three thirds.
  const rate = ({ key }: Card): number => estimate(key.replace(/\n.*/, '')) + hash(key) / 2 ** 32;
  const ratings = sample.map(rate).sort((one, other) => one - other);
  const [medium = Infinity, hard = Infinity] = [1, 2].map((third) => ratings[Math.ceil((ratings.length * third) / 3)]);
  return (card: Card): Difficulty => {
    const rating = rate(card);
    return rating < medium ? 'easy' : rating < hard ? 'medium' : 'hard';
  };
}
