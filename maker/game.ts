// A teacher's game: the one object that the maker edits and stores, and that each link and file holds.
import type { Word } from 'hangman-elements';
import type { HangmanProps } from 'hangman-elements/elements';

type Attributes = Required<HangmanProps<'hangman-game'>>;

export const MAX_TITLE_LENGTH = 100;
export const MAX_WORD_LENGTH = 200;
export const MAX_FORMER_WORDS = 1000;
export const PAPERS = ['auto', 'white', 'cream', 'sky', 'night', 'blackboard'] as const;

export interface Row extends Word {
  /** Stays with the word and never goes to another, so that a hand-in still fits after a typo is fixed. */
  readonly key: number;
}

export type FormerWord = Pick<Row, 'key' | 'text'>;

export interface ClassSheet {
  /** The address of the sheet's web app. */
  readonly url: string;
  readonly classCode?: string;
}

export interface Game {
  /** Stays through edits. A copy gets a new one. Letters, digits, `_` and `-`. */
  readonly id: string;
  readonly purpose: 'play' | 'homework' | 'challenge';
  /** `learn` shows each word before it asks for its spelling. */
  readonly activity: 'learn' | 'guess' | 'tiles' | 'spell';
  readonly capitals: 'loose' | 'strict';
  readonly title: string;
  /** The language of the buttons and messages. Empty where each pupil's browser decides. */
  readonly lang: string;
  readonly wordsLang: string;
  readonly lives: number;
  readonly rounds: number | 'all';
  readonly picture: Attributes['picture'];
  readonly hints: Attributes['hints'];
  readonly reveals: number;
  readonly speak?: Attributes['speak'];
  readonly sounds: boolean;
  readonly timeLimit?: number;
  readonly accents: Attributes['accents'];
  readonly accent: string;
  readonly paper: (typeof PAPERS)[number];
  /** Where homework is sent by itself. */
  readonly sheet?: ClassSheet;
  /** The first names of the class, for a pupil to pick from. Only homework is handed out with them. */
  readonly pupils?: readonly string[];
  /** Marks homework that was handed out. The maker edits it only in a library that has it already. */
  readonly isLocked?: true;
  /** While she edits, a row may be empty or unplayable. */
  readonly words: readonly Row[];
  /** The key that the next new row gets. */
  readonly nextKey: number;
  /** The latest words to leave the list, oldest first, so that one that comes back gets its key again. It is never handed out. */
  readonly former?: readonly FormerWord[];
  /** The language of the hints, where it is known, for a swap of words and hints. It is never handed out. */
  readonly hintsLang?: string;
}

/** An edit, as a function, so that it also fits a game that another tab has changed. */
export type Change = (game: Game) => Game;

const ID_BYTES = 6;

export function newGameId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(ID_BYTES)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** A game with more words at its end. */
export function withWords(game: Game, words: readonly Word[]): Game {
  const rows = words.map((word, index) => ({ ...word, key: game.nextKey + index }));
  return { ...game, words: [...game.words, ...rows], nextKey: game.nextKey + rows.length };
}

export function newGame(wordsLang: string, words: readonly Word[] = []): Game {
  const blank: Game = {
    id: newGameId(),
    purpose: 'play',
    activity: 'guess',
    capitals: 'loose',
    title: '',
    lang: '',
    wordsLang,
    lives: 7,
    rounds: 'all',
    picture: 'balloons',
    hints: 'button',
    reveals: 0,
    sounds: false,
    accents: 'loose',
    accent: '#5b5fe8',
    paper: 'auto',
    words: [],
    nextKey: 0,
  };
  return withWords(blank, words);
}
