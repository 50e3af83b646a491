// From a game to what the package is asked for. The preview, the pupil's page and the class game all go through here.
import { Session, WordList, type SessionOptions } from 'hangman-elements';
import type { HangmanProps } from 'hangman-elements/elements';
import type { Game, Row } from './game.js';

/** The rows that will be played, each word once and tidied as the game shows it. Empty if there are none. */
export function playableRows({ words, wordsLang }: Game): Row[] {
  // A list keeps only a word's own fields, so the row's place goes through it as the hint.
  const numbered = words.map(({ text }, index) => ({ text, hint: String(index) }));
  try {
    return [...new WordList(numbered, { locale: wordsLang })].flatMap(({ text, hint }) => {
      const row = words[Number(hint)];
      return row ? { ...row, text } : [];
    });
  } catch {
    return [];
  }
}

/** A game as it is handed out, or `undefined` while it has no word to play. */
export function forPupils(game: Game): Game | undefined {
  const words = playableRows(game);
  const rounds = game.rounds === 'all' ? game.rounds : Math.min(game.rounds, words.length);
  return words.length ? { ...game, words, rounds } : undefined;
}

/** How many words a pupil plays. */
export const roundsOf = ({ rounds, words }: Game): number => (rounds === 'all' ? words.length : rounds);

export const listOf = ({ words, wordsLang }: Game): WordList => new WordList(words, { locale: wordsLang });

export const newSession = (game: Game): Session => new Session(listOf(game), sessionOptions(game));

export function sessionOptions({ lives, rounds, timeLimit, accents, wordsLang }: Game): SessionOptions {
  return { lives, rounds, timeLimit, accents, locale: wordsLang };
}

/** The properties that a tag needs even when it is handed a session. */
export function lookOf({ picture, hints, reveals, speak, sounds }: Game): HangmanProps<'hangman-game'> {
  return { picture, hints, reveals, speak, sounds };
}
