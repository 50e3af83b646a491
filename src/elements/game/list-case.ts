import type { WordSource } from '../../core/word.js';
import { isWordList } from '../../core/words/word-pool.js';

const SAMPLE = [0, 1, 2, 3, 4];
const known = new WeakMap<WordSource, boolean>();

/** Whether a list is written in small letters. A fixed sample decides, so the keys tell nothing of the word in play. */
export function isLowerCase(source: WordSource | undefined): boolean {
  if (!isWordList(source)) return false;
  if (!known.has(source))
    known.set(
      source,
      SAMPLE.some((index) => /(?!ß)\p{Ll}/u.test(source.nth(index).text)),
    );
  return !!known.get(source);
}
