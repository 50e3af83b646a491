import type { Player, Result, ScoreStore } from '../types.js';

/** A player as a store keeps them. */
export interface Account extends Player {
  readonly email: string;
}

/** All that a store holds. */
export interface Contents {
  readonly players: readonly Account[];
  readonly results: readonly Result[];
}

/** A store on this device, whose contents can be moved to another. */
export interface LocalStore extends ScoreStore {
  /** Every player, with their email, and every result. It is versioned. */
  exportJson(): Promise<string>;
  /** Adds all that is new and counts it, or adds nothing and rejects with `invalid-backup`. A slow store tells its progress, from 0 to 1. */
  importJson(text: string, onProgress?: (share: number) => void): Promise<{ players: number; results: number }>;
  /** The log for a spreadsheet, without emails. It has commas, or semicolons for a `locale` whose decimals take a comma. */
  exportCsv(locale?: string): Promise<string>;
}
