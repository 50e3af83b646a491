// What ties a save to the list and the rules that it was played with. Marks are stored, so their form is fixed.
import type { WordSource } from '../word.js';
import { isWordList } from './word-pool.js';

export function listMark(source: WordSource, rules: readonly unknown[]): string {
  return [isWordList(source) ? source.fingerprint : '', ...rules].join('|');
}

const rulesIn = (mark: string): string => mark.slice(mark.indexOf('|'));

/** Whether two marks are the same, but perhaps for their lists. */
export const haveSameRules = (one: string, other: string): boolean => rulesIn(one) === rulesIn(other);
