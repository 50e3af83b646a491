import { checkWhole } from '../checks.js';
import { HangmanGame, type DrawOptions } from '../game/hangman-game.js';
import { textsOf } from '../game/guess.js';
import type { SavedGame } from '../game/types.js';
import { wholeSeconds } from '../scores/score.js';
import { toWord, type Word } from '../word.js';
import type { Mode, SessionResult } from './mode.js';

export const SESSION_VERSION = 2;

export interface SessionOptions extends Omit<DrawOptions, 'signal'> {
  /** Play this many words, or each once. Without it there is no end. */
  readonly rounds?: number | 'all';
  /** One word for each local date. Beats `rounds`. */
  readonly daily?: boolean;
  /** Your own way to deal words and end a series. Beats `daily`. */
  readonly mode?: Mode;
  /** The id of the player. `autosave` keeps each owner's session apart. */
  readonly owner?: string;
}

/** A result as it is saved, with its whole word. */
export interface Played extends Omit<SessionResult, 'id' | 'text'> {
  readonly word: Word;
}

/** How far a series of rounds has come. */
export interface Series {
  /** The rounds that counted. Of endless play, only the latest are kept. */
  readonly played: readonly Played[];
  /** How many came before those. */
  readonly earlier: number;
  /** The words to go over again, in place of the source's. */
  readonly practice?: readonly Word[];
  readonly isStopped?: boolean;
}

/** What a session knows about a round, beyond the round itself. */
export interface RoundLabel {
  readonly id: string;
  /** How many of its moves were made for the player, before the start. */
  readonly opening: number;
  readonly day?: number;
}

/** A session as `save` writes it. It holds the answer. */
export interface SavedSession extends Series {
  readonly version: 1 | 2;
  readonly options: Omit<SessionOptions, 'now' | 'mode'>;
  /** The mode's name. Version 1 has none. */
  readonly mode?: string;
  readonly setup?: unknown;
  readonly round?: RoundLabel & { readonly game: SavedGame };
  /** Milliseconds of play in this series. */
  readonly elapsed: number;
}

export const NEW_SERIES: Series = { played: [], earlier: 0 };

/** A save is written after each move, which must stay quick however long the play goes on. */
export const MAX_SAVED_ROUNDS = 200;
/** Nor may a page that is never closed grow for ever. */
export const MAX_KEPT_ROUNDS = 1000;

export function shortened(series: Series, most: number): Series {
  const played = series.played.slice(-most);
  return { ...series, played, earlier: series.earlier + series.played.length - played.length };
}

export function playedOf(game: HangmanGame, keepsMoves?: boolean): Played {
  const saved = game.save();
  const { word, guesses, elapsed, options } = saved;
  return {
    word,
    won: game.state.status === 'won',
    misses: guesses.filter(({ outcome }) => outcome === 'miss').length,
    seconds: wholeSeconds(Math.min(elapsed / 1000, options.timeLimit ?? Infinity)),
    tries: textsOf(guesses, 'word'),
    // Without its clues, which `word` has already, and of which a picture can be large.
    ...(keepsMoves && { round: { ...saved, word: { text: word.text } } }),
  };
}

export function resultOf({ word: { id, text }, ...figures }: Played): SessionResult {
  return { ...(id !== undefined && { id }), text, ...figures };
}

/** A checked copy of a save's series. Throws if it is damaged. */
export function checkSeries({ version, played, earlier, practice, isStopped }: SavedSession): Series {
  checkWhole('version', version, 1, SESSION_VERSION);
  return {
    // Version 1 kept no tries.
    played: played.map(({ word, won, misses, seconds, tries = [], round }: Partial<Played>) => ({
      word: toWord(word),
      won: won === true,
      misses: checkWhole('misses', misses, 0),
      seconds: checkWhole('seconds', seconds, 0),
      tries: tries.map(String),
      ...(round && { round: HangmanGame.restore(round, { now: () => 0 }).save() }),
    })),
    earlier: checkWhole('earlier', earlier, 0),
    practice: practice?.map(toWord),
    ...(isStopped && { isStopped: true }),
  };
}
