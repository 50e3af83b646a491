import type { Seed } from '../random.js';
import type { Alphabet, Word } from '../word.js';

export type Status = 'playing' | 'won' | 'lost';
export type Outcome = 'hit' | 'miss' | 'repeat' | 'invalid' | 'over';
export type Costs = 'misses' | 'guesses';
export type Accents = 'loose' | 'strict';
export type LostBy = 'lives' | 'time' | 'giving-up';
export type Activity = 'guess' | 'spell' | 'tiles';
export type Given = 'first' | 'last' | 'both';

/** One character of the word, as a reader sees it. */
export interface Slot {
  readonly state: 'hidden' | 'found' | 'given' | 'missed' | 'plain';
  /** Absent while the slot is hidden. */
  readonly text?: string;
  /** Only on a hidden Hangul syllable that is partly found: what is known of its first consonant, vowel and last consonant. */
  readonly parts?: readonly string[];
}

export interface Key {
  /** In lower case. A tile is as the word has it. */
  readonly letter: string;
  readonly state: 'unused' | 'hit' | 'miss';
}

/** A move that counted. */
export interface Guess {
  readonly kind: 'letter' | 'word' | 'reveal';
  readonly text: string;
  readonly outcome: 'hit' | 'miss';
  /** Milliseconds from the start of the round. */
  readonly at: number;
}

/** All that a view needs, and nothing that gives the answer away. */
export interface GameState {
  readonly status: Status;
  /** Absent for `guess`. */
  readonly activity?: Activity;
  /** In `spell`, empty until the first miss. */
  readonly slots: readonly Slot[];
  /** For display: the word's own spelling, with `_` for each letter hidden or missed. */
  readonly pattern: string;
  readonly lives: number;
  readonly maxLives: number;
  readonly keys: readonly Key[];
  readonly guesses: readonly Guess[];
  readonly costs: Costs;
  readonly locale: string;
  /** While the round is on, it has `_` where it holds the word. So has `note`. */
  readonly hint?: string;
  readonly note?: string;
  readonly category?: string;
  /** An emoji, or the address of a picture. */
  readonly image?: string;
  /** The address of a recording. */
  readonly audio?: string;
  /** In seconds, where the round has one. */
  readonly timeLimit?: number;
  /** Only once the round is lost. */
  readonly lostBy?: LostBy;
  /** Only once the round is over. */
  readonly answer?: string;
}

export interface MoveResult {
  readonly outcome: Outcome;
  /** The state after the move. */
  readonly state: GameState;
}

export interface GameOptions {
  /** To `guess` letters in any order, which is the default, to `spell` the whole word, or to place its shuffled `tiles`. */
  readonly activity?: Activity;
  /** With `'strict'`, capitals count in `spell`. */
  readonly capitals?: 'loose' | 'strict';
  /** A whole number from 1 to 99. Default 7. */
  readonly lives?: number;
  /** With `'guesses'`, hits cost a life too. Default `'misses'`. */
  readonly costs?: Costs;
  /** Letters shown from the start, as long as one stays hidden. */
  readonly given?: Given;
  /** Decides the keys, and which characters share one. Default `'en'`. */
  readonly locale?: string;
  readonly alphabet?: Alphabet;
  /** With `'strict'`, each accented letter of the language has its own key. With `'loose'`, é is under e. That is the default, except in `spell`. */
  readonly accents?: Accents;
  /** Seconds, by `now`. A move after that is `over`, and the round is lost. */
  readonly timeLimit?: number;
  /** Makes `revealLetter` repeatable. */
  readonly seed?: Seed;
  /** The clock, in milliseconds. Default `Date.now`. */
  readonly now?: () => number;
}

/** A round as `save` writes it. It holds the answer. */
export interface SavedGame {
  /** Version 1 knew no activities, and no word's `id`, `accept` or `note`. */
  readonly version: 1 | 2;
  readonly word: Word;
  readonly options: Omit<GameOptions, 'now'>;
  readonly guesses: readonly Guess[];
  readonly gaveUp: boolean;
  readonly elapsed: number;
}
