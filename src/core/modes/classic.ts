// One player at a list: round after round, or a lesson of a set length.
import { checkWhole } from '../checks.js';
import type { Seed } from '../random.js';
import { toWord, type Word, type WordQuery, type WordSource } from '../word.js';
import { isWordList, needWordList } from '../words/word-pool.js';
import type { Deal, Played, Policy } from './policy.js';

type Draw = (signal?: AbortSignal) => string | Word | Promise<string | Word>;

function drawFrom(source: WordSource, query: WordQuery, seed?: Seed): Draw {
  const shuffle = isWordList(source) ? source.shuffledBy(seed) : source;
  return (signal?: AbortSignal): ReturnType<Draw> => shuffle.next(query, signal);
}

const textsOf = (played: readonly Played[]): Set<string> => new Set(played.map(({ word }) => word.text));

export function freePlay(source: WordSource, query: WordQuery = {}, seed?: Seed): Policy {
  const draw = drawFrom(source, query, seed);
  let drawn = 0;
  return {
    name: 'free',
    async deal(played: readonly Played[], signal?: AbortSignal): Promise<Deal> {
      let word = await draw(signal);
      // A list that was opened afresh starts its shuffle again, so a resumed session passes over what it has had.
      while (++drawn <= played.length && isWordList(source) && textsOf(played).has(toWord(word).text)) word = await draw();
      return { word };
    },
  };
}

export function lesson(source: WordSource, rounds: number | 'all', query: WordQuery = {}, seed?: Seed): Policy {
  const draw = drawFrom(source, query, seed);
  return {
    name: 'lesson',
    total: rounds === 'all' ? needWordList(source, 'rounds', rounds).count(query) : checkWhole('rounds', rounds, 1),
    async deal(played: readonly Played[], signal?: AbortSignal): Promise<Deal> {
      // A list that was opened afresh, or shared with an earlier series, does not know what this series has had.
      const had = textsOf(played);
      const isRepeat = (word: string | Word): boolean => had.has(toWord(word).text);
      let word = await draw(signal);
      const hasOthers = isRepeat(word) && isWordList(source) && had.size < source.count(query);
      while (hasOthers && isRepeat(word)) word = await draw();
      return { word };
    },
  };
}

/** Goes over some words again, in their order. */
export function practice(words: readonly Word[]): Policy {
  return {
    name: 'lesson',
    total: words.length,
    deal: (played: readonly Played[]): Deal => ({ word: words[played.length] ?? '' }),
  };
}
