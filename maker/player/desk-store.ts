// What this browser keeps of one game: see docs/pupils.md.
import type { SavedSession } from 'hangman-elements';
import type { HandIn } from '../homework/hand-in.js';

const KEY_PREFIX = 'hangman-elements-play:';
const VERSION = 1;

export interface DeskRecord {
  /** Of the pupil who is playing. Empty until it is given, and where none is asked for. */
  readonly name: string;
  readonly place?: SavedSession;
  /** Everyone's, oldest first. */
  readonly handIns: readonly HandIn[];
  /** The id of this pupil's hand-in. */
  readonly own?: string;
  /** The ids of those that the class sheet has taken. */
  readonly sent: readonly string[];
}

const EMPTY: DeskRecord = { name: '', handIns: [], sent: [] };

const isHandIn = (value: Partial<HandIn> | null): boolean => typeof value?.name === 'string' && Array.isArray(value.results);

function parse(text: string | null): Partial<DeskRecord> & { version?: number } {
  try {
    return { ...(JSON.parse(text ?? '{}') as object) };
  } catch {
    return {};
  }
}

export class DeskStore {
  /** False once something could not be stored. */
  isKeeping = true;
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

  read(): DeskRecord {
    this.#lastSeen = this.#stored;
    const { version = 0, name, place, handIns, own, sent } = parse(this.#lastSeen);
    this.#isNewer = version > VERSION;
    const isSound = typeof name === 'string' && Array.isArray(handIns) && Array.isArray(sent);
    return version === VERSION && isSound ? { name, place, handIns: handIns.filter(isHandIn), own, sent } : EMPTY;
  }

  /** What a later release stored is left as it is. */
  write(record: DeskRecord): void {
    this.isKeeping = !this.#isNewer && this.#put(JSON.stringify({ version: VERSION, ...record }));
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
