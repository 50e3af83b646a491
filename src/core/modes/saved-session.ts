import { checkWhole } from '../checks.js';
import type { DrawOptions } from '../game/hangman-game.js';
import type { SavedGame } from '../game/types.js';
import { toWord, type Word } from '../word.js';
import type { Played } from './policy.js';

export interface SessionOptions extends Omit<DrawOptions, 'signal'> {
  /** Play this many words, or each once. Without it there is no end. */
  readonly rounds?: number | 'all';
  /** One word for each local date. Beats `rounds`. */
  readonly daily?: boolean;
}

/** How far a series of rounds has come. */
export interface Series {
  /** The rounds that counted. Of a series with no end, only the latest are kept. */
  readonly played: readonly Played[];
  /** How many came before those. */
  readonly earlier: number;
  /** The words to go over again, in place of the source's. */
  readonly practice?: readonly Word[];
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
  readonly version: 1;
  readonly options: Omit<SessionOptions, 'now'>;
  readonly round?: RoundLabel & { readonly game: SavedGame };
  /** Milliseconds of play in this series. */
  readonly elapsed: number;
  readonly setup?: unknown;
}

export const NEW_SERIES: Series = { played: [], earlier: 0 };

/** A save is written after each move, which must stay quick however long the play goes on. */
export const MAX_SAVED_ROUNDS = 200;
/** Nor may a page that is never closed grow for ever. */
export const MAX_KEPT_ROUNDS = 1000;

export function shortened({ played, earlier }: Series, most: number): Series {
  const kept = played.slice(-most);
  return { played: kept, earlier: earlier + played.length - kept.length };
}

/** A checked copy of a save's series. Throws if it is damaged. */
export function checkSeries({ version, played, earlier, practice }: SavedSession): Series {
  checkWhole('version', version, 1, 1);
  return {
    played: played.map(({ word, won, misses, seconds }) => ({
      word: toWord(word),
      won: (won as unknown) === true,
      misses: checkWhole('misses', misses, 0),
      seconds: checkWhole('seconds', seconds, 0),
    })),
    earlier: checkWhole('earlier', earlier, 0),
    practice: practice?.map(toWord),
  };
}
