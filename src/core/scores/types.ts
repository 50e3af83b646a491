import type { Guess } from '../game/types.js';
import type { ScoreErrorCode } from './score-error.js';
import type { Totals } from './totals.js';

/** A signed-up player. It never holds the email. */
export interface Player {
  readonly id: string;
  readonly name: string;
  /** From a class sheet: what `signIn` needs on another device. Show it to this player alone. */
  readonly code?: string;
}

/** One line of the log: a round, or the start or end of a campaign. */
export interface Result {
  /** Made by the client, so that a retry never counts twice. */
  readonly id: string;
  readonly kind: 'round' | 'campaign-start' | 'campaign-end';
  readonly mode: 'classic' | 'duel' | 'campaign';
  /** Absent for a guest. */
  readonly playerId?: string;
  /** Empty for a guest who gave none. */
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly perk?: string;
  /** Empty unless `kind` is `'round'`. */
  readonly word: string;
  readonly outcome: 'won' | 'lost' | 'started';
  /** How many of the word's letters the player asked for. They earn no points. */
  readonly given?: number;
  /** Lives left at the end. */
  readonly lives: number;
  /** Whole seconds; of the whole run for a campaign's end, and 0 for its start. */
  readonly seconds: number;
  /** Above 0 only for a won classic round. A store works it out afresh. */
  readonly score: number;
  readonly guesses: readonly Guess[];
}

/** `best` and `latest` are of won classic rounds; `fastest` is of won campaigns. */
export type TableKind = 'best' | 'latest' | 'fastest';

/** A table's line. Its rank is its place in the array. */
export type TableRow = Pick<Result, 'id' | 'name' | 'score' | 'seconds' | 'at'>;

/** A player's rounds, in every mode. */
export interface PlayerStats extends Totals {
  /** The last 20 rounds, oldest first. */
  readonly recent: readonly { readonly won: boolean; readonly misses: number }[];
}

/** Players, and a log of results from which totals and tables are derived. Methods reject with a `ScoreError`. */
export interface ScoreStore {
  /** Rejects with `invalid-name`, `invalid-email` or `email-taken`. */
  signUp(name: string, email: string): Promise<Player>;
  /** Takes the email in any case, with stray spaces. Rejects with `invalid-email`, or `unknown-email`, also for a wrong `code`. */
  signIn(email: string, code?: string): Promise<Player>;
  /** Adding an id again changes nothing. `'waiting'` means that the result is kept, and will be sent later. */
  add(result: Result): Promise<'saved' | 'waiting'>;
  /**
   * Gives `name` to the result `id`, if that has no `playerId` and an empty name. Otherwise it changes nothing, so it works
   * once and is safe to repeat. Rejects with `invalid-name`.
   */
  nameGuest?(id: string, name: string): Promise<'saved' | 'waiting'>;
  table(kind: TableKind, length: number): Promise<TableRow[]>;
  stats(playerId: string): Promise<PlayerStats>;
  /** For a store whose results can wait: tells of each one that is later saved, or refused for good. Returns the way to stop. */
  onSettled?(listener: (id: string, outcome: 'saved' | 'failed') => void): () => void;
  /** For a store whose results can wait: how many do, and why the last try failed, if it did. */
  pending?(): Promise<{ count: number; cause?: ScoreErrorCode }>;
}
