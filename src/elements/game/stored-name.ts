// Which stored session belongs to a request. These names are part of the stored format.
import type { SavedSession } from '../../core/modes/saved-session.js';
import type { WordSource } from '../../core/word.js';
import { isWordList } from '../../core/words/word-pool.js';
import type { Remembered } from '../memory/format.js';
import type { GameRequest } from './requests.js';

export function storedName({ list, round }: GameRequest, source: WordSource): string {
  const rules = [round.lives, round.wordLength, round.category, round.difficulty, round.given, round.rounds, round.daily];
  // Only where set, so that other names stay as they were. A day is one round, with the clock or without.
  const more = [round.accents, round.daily ? undefined : round.timeLimit].filter(Boolean);
  return [isWordList(source) ? source.fingerprint : '', list.locale, list.alphabet, list.seed, ...rules, ...more].join('|');
}

const withoutList = (name: string): string => name.slice(name.indexOf('|'));

/** The session from before the list was edited, as long as its round's word is still there. */
export function savedBeforeEdit({ sessions }: Remembered, name: string, source: WordSource): SavedSession | undefined {
  const holdsWord = (saved: Partial<SavedSession> | undefined): boolean => {
    const answer = (saved?.round?.game as { word?: { text?: unknown } } | undefined)?.word?.text;
    return isWordList(source) && [...source].some(({ text }) => text === answer);
  };
  return Object.entries(sessions).findLast(([other, saved]) => withoutList(other) === withoutList(name) && holdsWord(saved))?.[1];
}
