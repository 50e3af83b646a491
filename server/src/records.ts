// The records of a room, and how they are read and changed.
import type { GameOptions, Outcome, SavedSession, SessionResult, Word } from 'hangman-elements';
import type { Media } from './protocol.js';
import { RaceError } from './race-error.js';
import type { RoomStore, StoredRecord } from './store.js';
import type { Look, Phase } from './types.js';

/** Read for every move, so it holds nothing large. */
export interface RoomRecord {
  readonly hostHash: string;
  readonly phase: Phase;
  readonly locked: boolean;
  readonly test: boolean;
  readonly teams: number;
  readonly total: number;
  /** The word that the host has asked for: 0 in the lobby, and never above 1 except in a test. */
  readonly number: number;
  readonly rules: GameOptions;
  readonly expiresAt: number;
}

export interface Seat {
  readonly id: string;
  readonly name: string;
  readonly team?: number;
  /** Each of these is the hash of a token: the player's, the one before it, one that waits for the host, and one that she refused. */
  readonly hash: string;
  readonly former?: string;
  readonly asking?: string;
  readonly refused?: string;
}

export interface PlayerRecord {
  readonly name: string;
  readonly team?: number;
  /** The one tab that may move, and its connection while it has one. */
  readonly device: string;
  readonly connection?: string;
  /** The last move of that tab, to answer it again if it is sent again. */
  readonly sequence: number;
  readonly outcome?: Outcome;
  readonly saved?: SavedSession;
  readonly savedAt: number;
  /** When the time of the word in play runs out. */
  readonly deadline?: number;
  readonly results: readonly SessionResult[];
  readonly finished: boolean;
}

interface RecordTypes {
  room: RoomRecord;
  lobby: { readonly look: Look; readonly names: readonly string[] };
  seats: readonly Seat[];
  [word: `word:${number}`]: Word;
  [media: `media:${number}`]: Media;
  [player: `player:${string}`]: PlayerRecord;
}

/** The key gives the record's type. */
export const parse = <Key extends keyof RecordTypes>(_key: Key, { value }: StoredRecord): RecordTypes[Key] =>
  JSON.parse(value) as RecordTypes[Key];

export class Records {
  readonly store: RoomStore;
  readonly code: string;

  constructor(store: RoomStore, code: string) {
    this.store = store;
    this.code = code;
  }

  async get<Key extends keyof RecordTypes>(key: Key): Promise<RecordTypes[Key]> {
    return parse(key, await this.#read(key));
  }

  /** `change` runs again if another write came first. Giving back its argument writes nothing. */
  async change<Key extends 'room' | 'seats'>(
    key: Key,
    change: (value: RecordTypes[Key]) => RecordTypes[Key],
  ): Promise<RecordTypes[Key]> {
    for (;;) {
      const stored = await this.#read(key);
      const before = parse(key, stored);
      const after = change(before);
      if (after === before || (await this.store.write(this.code, key, JSON.stringify(after), stored.version))) return after;
    }
  }

  /** A seat that was taken a moment ago may have no record yet. */
  async players(): Promise<{ seat: Seat; player?: PlayerRecord }[]> {
    const seats = await this.get('seats');
    const keys = seats.map(({ id }) => `player:${id}`);
    const stored = keys.length ? await this.store.read(this.code, keys) : [];
    return seats.map((seat, index) => ({ seat, player: stored[index] && parse(`player:${seat.id}`, stored[index]) }));
  }

  async #read(key: string): Promise<StoredRecord> {
    const [stored] = await this.store.read(this.code, [key]);
    if (!stored) throw new RaceError('no-room');
    return stored;
  }
}
