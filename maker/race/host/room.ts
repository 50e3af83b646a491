import { hostRace, RaceError, type Host, type RaceOptions } from 'hangman-elements-server/client';
import { newGameId } from '../../game.js';
import { library } from '../../library/store.js';
import { fieldsOf, readItem, writeItem } from '../../local-storage.js';
import { joinPage } from './server-address.js';
import { handInsOf } from './standings.js';

const KEY_PREFIX = 'hangman-elements-maker:race:';
const VERSION = 1;

/** What brings her back to her room after a reload: see docs/formats.md. */
interface RoomRecord {
  readonly id: string;
  readonly server: string;
  readonly token: string;
  readonly isDictated: boolean;
  /** The results are in the library, so a hand-in that she has removed since stays removed. */
  readonly isSaved?: boolean;
}

/** They outlast the Race tab, so that results arrive while she is on another page of the maker. */
const rooms = new Map<string, Promise<Room | undefined>>();

export const isRoomGone = (error: unknown): boolean =>
  error instanceof RaceError && (error.code === 'no-room' || error.code === 'bad-token');

/** One assignment's race, which puts its results into the library when it ends. */
export class Room {
  readonly host: Host;
  readonly joinPage: string;
  readonly #gameId: string;
  #record: RoomRecord;

  private constructor(gameId: string, record: RoomRecord, host: Host, page: string) {
    this.host = host;
    this.joinPage = page;
    this.#gameId = gameId;
    this.#record = record;
    const saveIfEnded = (): void => {
      // The library tells the page of a failure, and `close` tries again.
      if (host.state.phase === 'ended') this.#saveResults().catch(() => undefined);
    };
    host.subscribe(saveIfEnded);
    saveIfEnded();
  }

  static async open(gameId: string, server: string, options: RaceOptions): Promise<Room> {
    const [host, page] = await Promise.all([hostRace(server, options), joinPage(server)]);
    const record = { id: newGameId(), server, token: host.token, isDictated: !!options.look?.dictated };
    const room = new Room(gameId, record, host, page);
    room.#store();
    rooms.set(gameId, Promise.resolve(room));
    return room;
  }

  /** The room that she has open for an assignment, if any. */
  static resume(gameId: string): Promise<Room | undefined> {
    const room = rooms.get(gameId) ?? Room.#reconnect(gameId);
    rooms.set(gameId, room);
    // Another tab may open a room, and a server may come back.
    const drop = (): boolean => rooms.delete(gameId);
    room.then((found) => found ?? drop(), drop);
    return room;
  }

  static forget(gameId: string): void {
    rooms.delete(gameId);
    writeItem(KEY_PREFIX + gameId, null);
  }

  static async #reconnect(gameId: string): Promise<Room | undefined> {
    const { version, id, server, token, isDictated = false, isSaved } = fieldsOf<RoomRecord>(readItem(KEY_PREFIX + gameId));
    if (version !== VERSION || !id || !server || !token) return undefined;
    try {
      const [host, page] = await Promise.all([hostRace(server, { token }), joinPage(server)]);
      return new Room(gameId, { id, server, token, isDictated, isSaved }, host, page);
    } catch (error) {
      if (isSaved || isRoomGone(error)) Room.forget(gameId);
      if (isSaved) return undefined;
      throw error;
    }
  }

  get isDictated(): boolean {
    return this.#record.isDictated;
  }

  /** Keeps the results that this page has seen, even of a race that its server has lost. It stays open if they cannot be saved. */
  async close(): Promise<void> {
    await this.#saveResults();
    this.host.close();
    Room.forget(this.#gameId);
  }

  async #saveResults(): Promise<void> {
    if (this.#record.isSaved) return;
    await library.addHandIns(handInsOf(this.host.state.players, this.#record.id, this.#gameId, Date.now()));
    this.#record = { ...this.#record, isSaved: true };
    // Another tab may have opened a newer room.
    if (fieldsOf<RoomRecord>(readItem(KEY_PREFIX + this.#gameId)).id === this.#record.id) this.#store();
  }

  #store(): void {
    writeItem(KEY_PREFIX + this.#gameId, JSON.stringify({ version: VERSION, ...this.#record }));
  }
}
