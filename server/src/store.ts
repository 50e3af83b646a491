// Where rooms are kept. A room is a set of small named records, so that a move rewrites one player's record alone.

export interface StoredRecord {
  /** 1 when first written, and one more after each write. */
  readonly version: number;
  readonly value: string;
}

/** Each method is atomic. A room that has expired is as one that never was. */
export interface RoomStore {
  /** Makes a room that expires after `lifetime` milliseconds, with each record at version 1. False if the code is in use. */
  create(code: string, records: Readonly<Record<string, string>>, lifetime: number): Promise<boolean>;
  /** The records of these keys, in their order, each undefined where there is none. `keys` is never empty. */
  read(code: string, keys: readonly string[]): Promise<(StoredRecord | undefined)[]>;
  /** Writes only if the room exists and the record is still at `version`, which is 0 for a new one. Tells whether it did. */
  write(code: string, key: string, value: string, version: number): Promise<boolean>;
  /** Deletes one record, if it is there. */
  delete(code: string, key: string): Promise<void>;
  /** Makes the room, if it exists, expire `lifetime` milliseconds from now. */
  expire(code: string, lifetime: number): Promise<void>;
  /** How many rooms have not expired. */
  count(): Promise<number>;
}

interface MemoryRoom {
  readonly records: Map<string, StoredRecord>;
  timer?: NodeJS.Timeout;
}

/** Keeps rooms in this process, and loses them with it. */
export class MemoryStore implements RoomStore {
  readonly #rooms = new Map<string, MemoryRoom>();

  async create(code: string, records: Readonly<Record<string, string>>, lifetime: number): Promise<boolean> {
    if (this.#rooms.has(code)) return false;
    this.#rooms.set(code, { records: new Map(Object.entries(records).map(([key, value]) => [key, { version: 1, value }])) });
    await this.expire(code, lifetime);
    return true;
  }

  read(code: string, keys: readonly string[]): Promise<(StoredRecord | undefined)[]> {
    const records = this.#rooms.get(code)?.records;
    return Promise.resolve(keys.map((key) => records?.get(key)));
  }

  write(code: string, key: string, value: string, version: number): Promise<boolean> {
    const records = this.#rooms.get(code)?.records;
    if (!records || (records.get(key)?.version ?? 0) !== version) return Promise.resolve(false);
    records.set(key, { version: version + 1, value });
    return Promise.resolve(true);
  }

  delete(code: string, key: string): Promise<void> {
    this.#rooms.get(code)?.records.delete(key);
    return Promise.resolve();
  }

  expire(code: string, lifetime: number): Promise<void> {
    const room = this.#rooms.get(code);
    if (room) {
      clearTimeout(room.timer);
      room.timer = setTimeout(() => this.#rooms.delete(code), lifetime).unref();
    }
    return Promise.resolve();
  }

  count(): Promise<number> {
    return Promise.resolve(this.#rooms.size);
  }
}
