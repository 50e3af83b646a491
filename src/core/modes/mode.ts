import type { GameOptions, GameState, SavedGame } from '../game/types.js';
import type { Word, WordSource } from '../word.js';

/** A round that counted. */
export interface SessionResult {
  /** The word's own, where it has one. */
  readonly id?: string | number;
  readonly text: string;
  readonly won: boolean;
  readonly misses: number;
  readonly seconds: number;
  /** Each try at the whole word, as it was written. */
  readonly tries: readonly string[];
  /** The round with its moves, where the mode has `keepsMoves`. */
  readonly round?: SavedGame;
}

/** A word with rules of its own. */
export interface Deal {
  readonly word: string | Word;
  /** Over the session's and the mode's. */
  readonly rules?: GameOptions;
  /** Letters given away before the first move. */
  readonly reveals?: number;
  /** The date that the round belongs to, in days since 1 January 2026. */
  readonly day?: number;
}

/** A way to play a series of rounds. It keeps no state, but works from the results and the moves, so a save restores it. */
export interface Mode {
  /** A save opens only in a mode of the same name. */
  readonly name: string;
  /** The rounds in a series. The default is the session's `rounds`. */
  readonly total?: number | ((results: readonly SessionResult[]) => number);
  /** For every round, over the session's own. */
  readonly rules?: GameOptions;
  /** Keeps each round's moves with its result. */
  readonly keepsMoves?: boolean;
  /** JSON that tells one game from another, such as its players. A save opens only with the same. */
  readonly setup?: unknown;
  /** With `false`, a tag shows no summary, for a page that has its own ending. */
  readonly summary?: boolean;
  /** Gives the next word. `source` passes over the words of `results` while it has others. */
  deal?(
    results: readonly SessionResult[],
    source: WordSource,
    signal?: AbortSignal,
  ): string | Word | Deal | Promise<string | Word | Deal>;
  /** Whether the series ends with the last of these results. */
  isOver?(results: readonly SessionResult[]): boolean;
  /** The round as the players see it. `number` counts the rounds from 1. */
  view?(round: GameState, number: number): GameState;
  /** Whether a round in play is lost by a rule of the mode. */
  isLost?(round: GameState, number: number): boolean;
  /** Whether the players and the clock must wait, as for a computer's move. That move is made on `session.game`. */
  isWaiting?(round: GameState, number: number): boolean;
  /** Whether there is a round after the one that was dealt for this `day`. */
  hasNext?(day: number): boolean;
  /** Whether a saved round of this `day` is still to be shown. */
  isCurrent?(day: number, round: GameState): boolean;
}
