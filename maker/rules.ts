// From a game to what the package is asked for. The preview, the pupil's page and the class game all go through here.
import { HangmanGame, Session, WordList, type SessionOptions, type SessionResult, type Word } from 'hangman-elements';
import type { HangmanProps } from 'hangman-elements/elements';
import type { Game, Row } from './game.js';
import { firstTries, learnMode } from './learn/mode.js';

/** The rows that will be played, each word once and tidied as the game shows it. Empty if there are none. */
export function playableRows({ words, wordsLang }: Game): Row[] {
  // The row's place goes through the list as the hint. As an id, it would keep two rows with one text apart.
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

/** The same rows without `WordList`, which brings every reader of files. It is slower, so it suits only the few that a link holds. */
export function playableRowsOfLink({ words, wordsLang }: Game): Row[] {
  const rows = new Map<string, Row>();
  for (const row of words.filter(({ text }) => !text.includes('\ufffd'))) {
    try {
      const { text } = new HangmanGame(row.text, { locale: wordsLang }).save().word;
      const spelling = text.toLocaleLowerCase(wordsLang);
      if (!rows.has(spelling)) rows.set(spelling, { ...row, text });
    } catch {
      // It has no letter to guess.
    }
  }
  return [...rows.values()];
}

/** A game as it is played, or `undefined` while it has no word to play. */
export function forPupils(game: Game): Game | undefined {
  return withRows(game, playableRows(game));
}

/** Homework is locked, so that its link shows a pupil no answers in the maker. Nothing else carries the names of a class. */
export function asHandedOut({ pupils, ...draft }: Game): Game | undefined {
  const game = forPupils(draft);
  if (game?.purpose === 'homework') return { ...game, ...(pupils?.length && { pupils }), isLocked: true };
  if (game) Reflect.deleteProperty(game, 'isLocked');
  return game;
}

export function withRows(game: Game, words: readonly Row[]): Game | undefined {
  const rounds = game.rounds === 'all' ? game.rounds : Math.min(game.rounds, words.length);
  const handedOut = { ...game, words, rounds };
  delete handedOut.former;
  delete handedOut.hintsLang;
  return words.length ? handedOut : undefined;
}

/** How many words a pupil plays. */
export const roundsOf = ({ rounds, words }: Game): number => (rounds === 'all' ? words.length : rounds);

/** The rows as a session plays them. Each result then has its row's key as its `id`. */
export const wordsOf = ({ words }: Game): Word[] => words.map(({ key, ...word }) => ({ ...word, id: key }));

export function newSession(game: Game, options?: SessionOptions): Session {
  const words = wordsOf(game);
  const mode = game.activity === 'learn' ? learnMode(words, roundsOf(game)) : undefined;
  return new Session(words, { ...sessionOptions(game), mode, ...options });
}

/** The results that a teacher is given, one for each word. */
export function marksOf({ activity }: Game, results: readonly SessionResult[]): readonly SessionResult[] {
  return activity === 'learn' ? firstTries(results) : results;
}

export function sessionOptions({ activity, capitals, lives, rounds, timeLimit, accents, wordsLang }: Game): SessionOptions {
  return { activity: activity === 'learn' ? 'spell' : activity, capitals, lives, rounds, timeLimit, accents, locale: wordsLang };
}

/** The properties that a tag needs even when it is handed a session. */
export function lookOf({ picture, hints, reveals, speak, sounds }: Game): HangmanProps<'hangman-game'> {
  return { picture, hints, reveals, speak, sounds };
}
