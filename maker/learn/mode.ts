// The rules of Learn: each word is asked once, and then the missed ones come back.
import type { Mode, SessionResult, Word } from 'hangman-elements';

type Asked = Pick<SessionResult, 'id' | 'won' | 'misses'>;

/** So that a sitting ends, even with a word that is too hard. */
export const MAX_ASKINGS = 3;

/** Each miss opens more of the word, so only a round without one shows that she knows it. */
export const isKnown = ({ won, misses }: Asked): boolean => won && !misses;

/** Each word once, marked by the first thing that she wrote for it. */
export function firstTries(results: readonly SessionResult[]): SessionResult[] {
  return results
    .filter((result) => results.find(({ id }) => id === result.id) === result)
    .map((result) => ({ ...result, won: isKnown(result), tries: result.tries.slice(0, 1) }));
}

/** The ids of the words that are to come back, the one that has waited longest first. */
export function toRepeat(results: readonly Asked[]): Asked['id'][] {
  return results.flatMap((result) => {
    const askings = isKnown(result) ? [] : results.filter(({ id }) => id === result.id);
    return askings.at(-1) === result && askings.length < MAX_ASKINGS ? [result.id] : [];
  });
}

/** Asks for `count` of the words, each of which needs an id. */
export function learnMode(words: readonly Word[], count: number): Required<Pick<Mode, 'name' | 'total' | 'deal' | 'view'>> {
  const unasked = (results: readonly Asked[]): number => Math.max(0, count - new Set(results.map(({ id }) => id)).size);
  return {
    name: 'learn',
    total: (results) => results.length + unasked(results) + toRepeat(results).length,
    // A tag holds back a round with no clue and no voice. Here the clue is the card that she has just seen.
    view: (round) => ((round.hint ?? round.image) ? round : { ...round, image: '✏️' }),
    deal(results, source): ReturnType<typeof source.next> {
      const [missed] = unasked(results) ? [] : toRepeat(results);
      return words.find(({ id }) => id === missed) ?? source.next();
    },
  };
}
