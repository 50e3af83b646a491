import { Session, type Deal, type Mode, type Word } from 'hangman-elements';
import { learnMode } from './mode.js';
import type { DueWord } from './schedule.js';

const LIVES = 3;

/** Asks for each word in turn, by the language and rules of its own list. Missed words come back, as in Learn. */
export function reviewSession(due: readonly DueWord[]): Session {
  const words = due.map(({ word }) => word);
  const learn = learnMode(words, words.length);
  const mode: Mode = {
    name: 'review',
    total: learn.total,
    view: learn.view,
    async deal(results): Promise<Deal> {
      const word = (await learn.deal(results, { next: () => words[results.length] ?? '' })) as Word;
      const list = due[words.indexOf(word)]?.list;
      return { word, rules: { locale: list?.wordsLang, accents: list?.accents, capitals: list?.capitals } };
    },
  };
  // The mode deals every word. An array would be checked against the keys of one language.
  return new Session({ next: () => '' }, { mode, activity: 'spell', lives: LIVES });
}
