// What this browser keeps of one game: see docs/formats.md.
import type { SavedSession } from 'hangman-elements';
import type { HandIn } from '../homework/hand-in.js';

const KEY_PREFIX = 'hangman-elements-play:';
const VERSION = 1;
const FORGOTTEN_AFTER_MS = 90 * 24 * 60 * 60 * 1000;

/** How far one pupil is. */
export interface Pupil {
  /** Empty until it is given, and where none is asked for. */
  readonly name: string;
  readonly place?: SavedSession;
  /** The id of this pupil's hand-in. */
  readonly own?: string;
}

/** The pupil who played last, and what all share. */
export interface PlayRecord extends Pupil {
  /** The pupils who played before. */
  readonly others: readonly Pupil[];
  /** Everyone's, oldest first. */
  readonly handIns: readonly HandIn[];
  /** The ids of those that the class sheet has taken. */
  readonly sent: readonly string[];
}

const EMPTY: PlayRecord = { name: '', others: [], handIns: [], sent: [] };

const isPupil = (value: Partial<Pupil> | null): boolean => typeof value?.name === 'string';

const isHandIn = (value: Partial<HandIn> | null): boolean => typeof value?.name === 'string' && Array.isArray(value.results);

function parse(text: string | null): Partial<PlayRecord> & { version?: number; usedAt?: number } {
  try {
    return { ...(JSON.parse(text ?? '{}') as object) };
  } catch {
    return {};
  }
}

/** Removes the names, places and hand-ins of games that nobody has played here for a long time. */
export function forgetOldRecords(): void {
  try {
    for (const key of Object.keys(localStorage).filter((name) => name.startsWith(KEY_PREFIX))) {
      const { version, usedAt = Infinity } = parse(localStorage.getItem(key));
      if (version === VERSION && Date.now() - usedAt > FORGOTTEN_AFTER_MS) localStorage.removeItem(key);
    }
  } catch {
    // Where storage is blocked, nothing was kept.
  }
}

export class PlayRecordStore {
  /** False once something could not be stored. */
  isStored = true;
  readonly #key: string;
  #lastSeen: string | null = null;
  #isNewer = false;

  constructor(gameId: string) {
    this.#key = KEY_PREFIX + gameId;
  }

  /** Whether another tab has written since this one read or wrote. */
  get isStale(): boolean {
    return this.#stored !== this.#lastSeen;
  }

  read(): PlayRecord {
    this.#lastSeen = this.#stored;
    const { version = 0, name, place, own, others = [], handIns, sent } = parse(this.#lastSeen);
    this.#isNewer = version > VERSION;
    const isSound = typeof name === 'string' && Array.isArray(others) && Array.isArray(handIns) && Array.isArray(sent);
    if (version !== VERSION || !isSound) return EMPTY;
    return { name, place, own, others: others.filter(isPupil), handIns: handIns.filter(isHandIn), sent };
  }

  /** What a later release stored is left as it is. */
  write(record: PlayRecord): void {
    this.isStored = !this.#isNewer && this.#put(JSON.stringify({ version: VERSION, usedAt: Date.now(), ...record }));
  }

  get #stored(): string | null {
    try {
      return localStorage.getItem(this.#key);
    } catch {
      return null;
    }
  }

  #put(text: string): boolean {
    try {
      localStorage.setItem(this.#key, text);
      this.#lastSeen = text;
      return true;
    } catch {
      return false;
    }
  }
}
