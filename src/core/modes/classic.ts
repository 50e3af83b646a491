// One player at a list: round after round, or a lesson of a set length.
import { checkWhole } from '../checks.js';
import type { Seed } from '../random.js';
import { toWord, wordKey, type Word, type WordQuery, type WordSource } from '../word.js';
import { isWordList, needWordList } from '../words/word-pool.js';
import type { Mode, SessionResult } from './mode.js';
import type { SessionOptions } from './saved-session.js';

export function totalOf(source: WordSource, { rounds, query = {} }: SessionOptions): number | undefined {
  if (rounds === undefined) return undefined;
  return rounds === 'all' ? needWordList(source, 'rounds', rounds).count(query) : checkWhole('rounds', rounds, 1);
}

/** Goes over some words again, in their order. */
export function practice(words: readonly Word[], { rules }: Mode): Mode {
  return { name: 'practice', total: words.length, rules, deal: (results): string | Word => words[results.length] ?? '' };
}

/**
 * Gives the source as a mode deals from it. A list that was opened afresh, or shared with an earlier series, does not know
 * which words this series has had, so those are passed over here.
 */
export function unplayedWords(
  source: WordSource,
  own: WordQuery | undefined,
  seed: Seed | undefined,
  isEndless: boolean,
): (results: readonly SessionResult[]) => WordSource {
  const shuffle = isWordList(source) ? source.shuffledBy(seed) : source;
  let drawn = 0;
  return (results): WordSource => ({
    next(wanted?: WordQuery, signal?: AbortSignal): ReturnType<WordSource['next']> {
      const query = { ...own, ...wanted };
      if (!isWordList(source)) return source.next(query, signal);
      const played = new Set(results.map(wordKey));
      const isPlayed = (word: Word): boolean => played.has(wordKey(word));
      const draw = (): Word => toWord(shuffle.next(query) as Word);
      let word = draw();
      // Endless play comes back to every word, so it passes over no more than were drawn before it was resumed.
      if (isEndless) while (++drawn <= results.length && isPlayed(word)) word = draw();
      else if (isPlayed(word) && source.has(query, (other) => !isPlayed(other))) while (isPlayed(word)) word = draw();
      return word;
    },
  });
}
