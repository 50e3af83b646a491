// The rules of a race. All that lasts is in the store, so any process can take any request.
import { isSameName } from 'hangman-elements';
import type { Limits } from './limits.js';
import { isSecret, type CommandMessage, type EnterMessage, type MoveMessage } from './messages.js';
import { makeMove, StoredPlayer, type Played, type PlayerChange } from './play.js';
import type { Closed, HostUpdate, PlayerUpdate } from './protocol.js';
import { RaceError } from './race-error.js';
import type { PlayerRecord, Records, RoomRecord, Seat } from './records.js';
import { admit, changeSeat, join } from './seats.js';
import { hashOf } from './secrets.js';
import type { RoomInfo } from './types.js';
import { playerView, racerView } from './views.js';

/** Reaches the connections of a channel, in whichever process they are. */
export type Send = (channel: string, event: 'update' | 'closed' | 'changed', value?: PlayerUpdate | Closed) => void;

export const hostChannel = (code: string): string => `${code}:host`;
export const deviceChannel = ({ records, id }: StoredPlayer, device: string): string => `${records.code}:${id}:${device}`;

/** A player who was removed, or a room that expired, while this was on its way. */
function ignoreGone(error: unknown): void {
  if (!(error instanceof RaceError)) throw error;
}

export class Races {
  readonly #send: Send;
  readonly #limits: Limits;
  readonly #timers = new Map<string, NodeJS.Timeout>();

  constructor(send: Send, limits: Limits) {
    this.#send = send;
    this.#limits = limits;
  }

  async find(records: Records): Promise<RoomInfo> {
    const [{ phase }, { look, names }, seats] = await Promise.all([
      records.get('room'),
      records.get('lobby'),
      records.get('seats'),
    ]);
    return { look, phase, names: names.filter((name) => !seats.some((seat) => isSameName(seat.name, name))) };
  }

  /** Finds the seat of a token, or takes one for it. */
  async seat(records: Records, { token, name, askHost, takesOver }: EnterMessage): Promise<Seat | 'waiting' | 'replaced'> {
    const hash = hashOf(token);
    if (name !== undefined) {
      if (!isSecret(token)) throw new RaceError('invalid');
      const [room, { names }] = await Promise.all([records.get('room'), records.get('lobby')]);
      const listed = names.find((other) => isSameName(other, name)) ?? name;
      await records.change('seats', (seats) => join(seats, { name: listed, hash, askHost }, room, this.#limits.players));
      this.#tellHost(records);
    }
    const seats = await records.get('seats');
    const seat = seats.find((other) => other.hash === hash);
    if (seat) return seat;
    if (askHost) return 'waiting';
    if (!takesOver && seats.some(({ former }) => former === hash)) return 'replaced';
    throw new RaceError('bad-token');
  }

  async stopAsking(records: Records, token: string): Promise<void> {
    const hash = hashOf(token);
    const asked = (seats: readonly Seat[]): Seat | undefined => seats.find(({ asking }) => asking === hash);
    await records.change('seats', (seats) => changeSeat(seats, asked(seats), { asking: undefined }));
    this.#tellHost(records);
  }

  /** Gives nothing where a newer tab has taken over. */
  async connect(
    stored: StoredPlayer,
    { name, team }: Seat,
    { device, takesOver }: EnterMessage,
    connection: string,
  ): Promise<PlayerUpdate | undefined> {
    const { records, id } = stored;
    const fresh: PlayerRecord = { name, team, device, sequence: 0, savedAt: 0, results: [], finished: false };
    // Version 0 writes only where there is no record yet.
    await records.store.write(records.code, `player:${id}`, JSON.stringify(fresh), 0);
    const played = await this.#change(stored, (player) => {
      if (player.device === device) return { connection };
      return takesOver ? { connection, device, sequence: 0 } : undefined;
    });
    return played.player.device === device ? this.#update(records, played) : undefined;
  }

  async disconnect(stored: StoredPlayer, connection: string): Promise<void> {
    await this.#change(stored, (player) => (player.connection === connection ? { connection: undefined } : undefined));
  }

  async move(stored: StoredPlayer, device: string, move: MoveMessage): Promise<PlayerUpdate> {
    const isMove = move.kind !== 'refresh';
    const played = await this.#change(stored, async (player, session, room) => {
      if (player.device !== device) throw new RaceError('refused', 'Another tab has taken over.');
      if (!isMove || move.sequence <= player.sequence) return undefined;
      return { sequence: move.sequence, outcome: await makeMove(session, room, move) };
    });
    const { sequence, outcome } = played.player;
    const update = await this.#update(stored.records, played, move.number);
    return isMove && sequence === move.sequence ? { ...update, outcome } : update;
  }

  /** A command that is sent twice does no more than the first, but finishes what a killed process left half done. */
  async command(records: Records, command: CommandMessage): Promise<HostUpdate> {
    switch (command.kind) {
      case 'start':
        await this.#changeRoom(records, (room) => (room.phase === 'lobby' ? { ...room, phase: 'running', number: 1 } : room));
        break;
      case 'nextWord':
        await this.#changeRoom(records, (room) => {
          const { test, phase, number, total } = room;
          return test && phase === 'running' && number === command.number && number < total
            ? { ...room, number: number + 1 }
            : room;
        });
        break;
      case 'end':
        await this.#end(records);
        break;
      case 'lock':
        await records.change('room', (room) => ({ ...room, locked: command.isLocked }));
        break;
      case 'remove':
        await this.#remove(new StoredPlayer(records, command.id));
        break;
      case 'admit':
        await this.#admit(new StoredPlayer(records, command.id), command.isAllowed);
        break;
      case 'refresh':
        break;
    }
    if (command.kind !== 'refresh') this.#tellHost(records);
    return this.#hostUpdate(records, command.number);
  }

  close(): void {
    for (const timer of this.#timers.values()) clearTimeout(timer);
    this.#timers.clear();
  }

  async #hostUpdate(records: Records, knownNumber: number): Promise<HostUpdate> {
    const [{ phase, locked, total, test, number }, players] = await Promise.all([records.get('room'), records.players()]);
    // The process that timed a word may be gone.
    for (const { seat, player } of players) if (player?.deadline) this.#watchClock(new StoredPlayer(records, seat.id), player);
    const isAsking = test && number > 0;
    const hasNewWord = isAsking && number !== knownNumber;
    return {
      phase,
      locked,
      total,
      players: players.map(({ seat, player }) => racerView(seat, player, total)),
      waiting: players.flatMap(({ seat }) => (seat.asking ? seat.id : [])),
      ...(isAsking && { number }),
      ...(hasNewWord && { word: { ...(await records.get(`word:${number}`)), ...(await records.get(`media:${number}`)) } }),
    };
  }

  async #remove(stored: StoredPlayer): Promise<void> {
    const { records, id } = stored;
    await records.change('seats', (seats) => seats.filter((seat) => seat.id !== id));
    const player = await records.get(`player:${id}`).catch(ignoreGone);
    await records.store.delete(records.code, `player:${id}`);
    if (player) this.#send(deviceChannel(stored, player.device), 'closed', 'removed');
    await this.#endIfAllFinished(records, await records.get('room'));
  }

  async #admit(stored: StoredPlayer, isAllowed: boolean): Promise<void> {
    const { records, id } = stored;
    const seats = await records.get('seats');
    // The old device is stopped first, since the new one may come in as soon as its token counts.
    if (isAllowed && seats.some((seat) => seat.id === id && seat.asking))
      await this.#change(stored, () => ({ device: '', connection: undefined })).catch(ignoreGone);
    await records.change('seats', (latest) => admit(latest, id, isAllowed));
  }

  #end(records: Records): Promise<void> {
    return this.#changeRoom(records, (room) => (room.phase === 'ended' ? room : { ...room, phase: 'ended' }));
  }

  /** A test shows its answers at its end, so only the host ends it. */
  async #endIfAllFinished(records: Records, { phase, test }: RoomRecord): Promise<void> {
    if (phase !== 'running' || test) return;
    const players = await records.players();
    if (players.length && players.every(({ player }) => player?.finished)) await this.#end(records);
  }

  async #changeRoom(records: Records, change: (room: RoomRecord) => RoomRecord): Promise<void> {
    await records.change('room', change);
    const seats = await records.get('seats');
    await Promise.all(seats.map(({ id }) => this.#push(new StoredPlayer(records, id))));
    this.#tellHost(records);
  }

  async #push(stored: StoredPlayer): Promise<void> {
    const played = await this.#change(stored).catch(ignoreGone);
    if (played) this.#send(deviceChannel(stored, played.player.device), 'update', await this.#update(stored.records, played));
  }

  async #change(stored: StoredPlayer, change?: PlayerChange): Promise<Played> {
    const played = await stored.change(change);
    const { before, player, room } = played;
    const forHost = ({ results, finished, connection }: PlayerRecord): string => [results.length, finished, connection].join();
    if (forHost(before) !== forHost(player)) this.#tellHost(stored.records);
    if (before.device !== player.device) this.#send(deviceChannel(stored, before.device), 'closed', 'replaced');
    this.#watchClock(stored, player);
    if (player.finished) await this.#endIfAllFinished(stored.records, room);
    return played;
  }

  async #update(records: Records, { room, player, session, version }: Played, knownNumber?: number): Promise<PlayerUpdate> {
    const update = { version, ...playerView(room, player, session) };
    const { number, round } = update.session;
    if (!round || number === knownNumber) return update;
    return { ...update, media: await records.get(`media:${number}`) };
  }

  #watchClock({ records, id }: StoredPlayer, { deadline }: PlayerRecord): void {
    const key = `${records.code}:${id}`;
    clearTimeout(this.#timers.get(key));
    this.#timers.delete(key);
    if (deadline === undefined) return;
    // If the store is away just then, her next move or the host's next update finds that the time is up.
    this.#after(key, deadline - Date.now() + 1, () => void this.#push(new StoredPlayer(records, id)).catch(() => undefined));
  }

  /** The host is only told that there is news, and asks for it at her own pace. */
  #tellHost({ code }: Records): void {
    if (!this.#timers.has(code)) this.#after(code, this.#limits.hostUpdateMs / 3, () => this.#send(hostChannel(code), 'changed'));
  }

  #after(key: string, milliseconds: number, action: () => void): void {
    const run = (): void => {
      this.#timers.delete(key);
      action();
    };
    this.#timers.set(key, setTimeout(run, Math.max(1, milliseconds)).unref());
  }
}
