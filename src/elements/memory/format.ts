// What is kept under a `storage-key`, and how older versions of it are read.
import type { SavedGame } from '../../core/game/types.js';
import type { SavedSession } from '../../core/modes/saved-session.js';
import { NO_TOTALS, type Totals } from '../../core/scores/totals.js';
import type { Word } from '../../core/word.js';

export const VERSION = 2;

/** A player's choice, and the attribute's value that it overrode. */
export interface Choice {
  readonly value: string;
  readonly over: string;
}

export interface Remembered {
  readonly settings: Readonly<Partial<Record<string, Choice>>>;
  readonly totals: Totals;
  /** The last day whose word counted. */
  readonly lastDay?: number;
  /** The id of the last round that counted. Its time may run out in two windows at once. */
  readonly lastRound?: string;
  /** Oldest first, each under a name for the list and rules that it is played with. */
  readonly sessions: Readonly<Partial<Record<string, SavedSession>>>;
}

interface RoundV1 {
  readonly key: string;
  readonly game: SavedGame;
  readonly series?: { readonly results?: readonly { word: Word; won: boolean }[]; readonly practice?: readonly Word[] };
  readonly day?: number;
}

export type Stored = Partial<Remembered> & { readonly version?: number; readonly round?: RoundV1 };

export const BLANK: Remembered = { settings: {}, totals: NO_TOTALS, sessions: {} };

/** Version 1 kept one round, and neither the misses nor the time of those before it. */
function fromV1({ key, game, series, day }: RoundV1): Remembered['sessions'] {
  const played = Array.from(series?.results ?? [], (result) => ({ ...result, misses: 0, seconds: 0, tries: [] }));
  const round = { id: 'v1', opening: 0, day, game };
  return { [key]: { version: 1, options: {}, played, earlier: 0, practice: series?.practice, round, elapsed: 0 } };
}

/** Keeps each part that is sound, so that one damaged part does not cost the others. A session is checked when it is resumed. */
export function salvage({ settings, totals, lastDay, lastRound, sessions, round }: Stored): Remembered {
  const choices = Object.entries(settings ?? {}).filter(([, choice]) => typeof choice?.value === 'string');
  const areCounts = Object.keys(NO_TOTALS).every((name) => Number.isInteger(totals?.[name as keyof Totals]));
  return {
    settings: Object.fromEntries(choices),
    totals: areCounts && totals ? totals : NO_TOTALS,
    lastDay: Number.isInteger(lastDay) ? lastDay : undefined,
    lastRound,
    sessions: round ? fromV1(round) : { ...sessions },
  };
}
