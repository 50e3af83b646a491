// What a mode of play is: the few questions that a Session cannot answer by itself.
import type { HangmanGame } from '../game/hangman-game.js';
import type { GameOptions, GameState } from '../game/types.js';
import type { Word } from '../word.js';

/** A round that counted. */
export interface Played {
  readonly word: Word;
  readonly won: boolean;
  readonly misses: number;
  readonly seconds: number;
}

/** What a round is to be. */
export interface Deal {
  readonly word: string | Word;
  /** Over the session's own. */
  readonly rules?: GameOptions;
  /** Letters given away before the first move. */
  readonly reveals?: number;
  /** The date that the round belongs to, as a day number. */
  readonly day?: number;
}

export interface Policy {
  readonly name: 'free' | 'lesson' | 'daily' | 'duel' | 'campaign' | 'teams';
  /** Rounds in a series. Without it there is no end. */
  readonly total?: number;
  /** Saved with the session, for a mode that must be set up the same way again. JSON-safe. */
  readonly setup?: unknown;
  deal(played: readonly Played[], signal?: AbortSignal): Deal | Promise<Deal>;
  /** Meets each round, new or resumed, before anyone else does. `number` counts from 1. */
  follow?(game: HangmanGame, number: number): void;
  /** The round as the players see it. */
  view?(round: GameState): GameState;
  /** True while it is no player's move. */
  isLocked?(): boolean;
  /** Whether this result ends the series early. */
  stopsAfter?(last: Played): boolean;
  /** Whether there is a round after the one of this day. */
  hasNext?(day: number): boolean;
  /** Whether a saved round of this day is still to be shown. */
  keeps?(day: number, round: GameState): boolean;
}
