// One socket: who it has shown itself to be, and what it may then ask.
import { setTimeout as wait } from 'node:timers/promises';
import type { Socket } from 'socket.io';
import { Allowance } from './allowance.js';
import { createRoom } from './create-room.js';
import type { Limits } from './limits.js';
import { check, commandMessage, createMessage, enterMessage, findMessage, hostMessage, moveMessage } from './messages.js';
import { StoredPlayer } from './play.js';
import type { About, Entry, HostUpdate, PlayerUpdate, Reply } from './protocol.js';
import { Queue } from './queue.js';
import { RaceError } from './race-error.js';
import { deviceChannel, hostChannel, type Races } from './races.js';
import { Records } from './records.js';
import { hashOf } from './secrets.js';
import type { RoomStore } from './store.js';
import type { RoomInfo } from './types.js';

/** Shared by all the connections from one address. */
export interface AddressAllowances {
  readonly wrongCodes: Allowance;
  readonly roomBytes: Allowance;
}

export interface Services {
  readonly store: RoomStore;
  readonly races: Races;
  readonly limits: Limits;
  readonly about: () => About;
  readonly allowancesOf: (address: string) => AddressAllowances;
}

/** Any other error is the store's or a fault, and its text could hold a child's words. */
function refusal(error: unknown): Reply<never> {
  const { code, message } = error instanceof RaceError ? error : new RaceError('unreachable');
  return { error: code, message };
}

export class Connection {
  /** Resolves once the socket is gone and that is stored. */
  readonly closed: Promise<void>;
  readonly #socket: Socket;
  readonly #services: Services;
  readonly #queue = new Queue();
  #hosted?: Records;
  #player?: { readonly stored: StoredPlayer; readonly device: string };
  #asking?: { readonly records: Records; readonly token: string };
  #expiry?: NodeJS.Timeout;

  constructor(socket: Socket, services: Services) {
    this.#socket = socket;
    this.#services = services;
    const { messageBurst, messagesPerSecond } = services.limits;
    const messages = new Allowance(messageBurst, (1000 * messageBurst) / messagesPerSecond);
    socket.onAny((event: unknown, message: unknown, reply: unknown) => {
      if (typeof reply !== 'function') return;
      const answer = reply as (reply: Reply<unknown>) => void;
      if (!messages.take()) return answer(refusal(new RaceError('too-fast')));
      void this.#queue
        .add(() => this.#handle(event, message))
        .then((value) => ({ value }), refusal)
        .then(answer);
    });
    // If the store is away, she stays listed as connected, which harms nothing.
    this.closed = new Promise((resolve) => socket.once('disconnect', resolve))
      .then(() => this.#queue.add(() => this.#leave()))
      .catch(() => undefined);
  }

  get #allowances(): AddressAllowances {
    return this.#services.allowancesOf(this.#socket.handshake.address);
  }

  async #handle(event: unknown, message: unknown): Promise<unknown> {
    if (!this.#socket.connected) throw new RaceError('unreachable');
    if (event === 'move') return this.#move(message);
    if (event === 'command') return this.#command(message);
    if (event === 'about') return this.#services.about();
    if (event === 'create') return this.#create(message);
    if (event === 'find') return this.#find(message);
    if (event === 'host') return this.#host(message);
    if (event === 'enter') return this.#enter(message);
    throw new RaceError('invalid');
  }

  #create(message: unknown): Promise<string> {
    const { store, limits } = this.#services;
    const options = check(createMessage, message);
    const bytes = Math.max(limits.leastRoomBytes, JSON.stringify(options).length);
    if (!this.#allowances.roomBytes.take(bytes)) throw new RaceError('too-fast');
    return createRoom(store, options, limits);
  }

  async #find(message: unknown): Promise<RoomInfo> {
    return this.#services.races.find(await this.#open(check(findMessage, message).code));
  }

  async #host(message: unknown): Promise<HostUpdate> {
    const { token } = check(hostMessage, message);
    const [code, secret] = token.split('.');
    if (!code || !secret) throw new RaceError('bad-token');
    const records = await this.#open(code);
    const { hostHash, expiresAt } = await records.get('room');
    if (hashOf(token) !== hostHash) throw new RaceError('bad-token');
    await this.#listen(hostChannel(code), expiresAt);
    this.#hosted = records;
    return this.#command({ kind: 'refresh', number: 0 });
  }

  async #enter(message: unknown): Promise<Entry> {
    const { races } = this.#services;
    const entry = check(enterMessage, message);
    const records = await this.#open(entry.code);
    const seat = await races.seat(records, entry);
    this.#asking = seat === 'waiting' ? { records, token: entry.token } : undefined;
    if (typeof seat === 'string') return { status: seat };
    const stored = new StoredPlayer(records, seat.id);
    const [{ expiresAt }, { look }] = await Promise.all([records.get('room'), records.get('lobby')]);
    await this.#listen(deviceChannel(stored, entry.device), expiresAt);
    this.#player = { stored, device: entry.device };
    const update = await races.connect(stored, seat, entry, this.#socket.id);
    return update ? { status: 'in', look, update } : { status: 'replaced' };
  }

  #move(message: unknown): Promise<PlayerUpdate> {
    if (!this.#player) throw new RaceError('bad-token');
    return this.#services.races.move(this.#player.stored, this.#player.device, check(moveMessage, message));
  }

  #command(message: unknown): Promise<HostUpdate> {
    if (!this.#hosted) throw new RaceError('bad-token');
    return this.#services.races.command(this.#hosted, check(commandMessage, message));
  }

  /** A right code waits as long as a wrong one, or a guesser would learn enough from the silence. */
  async #open(code: string): Promise<Records> {
    const { store, limits } = this.#services;
    if (!this.#allowances.wrongCodes.has()) await wait(limits.codeDelayMs);
    const [room] = /^\w+$/.test(code) ? await store.read(code, ['room']) : [];
    if (room) return new Records(store, code);
    this.#allowances.wrongCodes.take();
    throw new RaceError('no-room');
  }

  async #listen(channel: string, expiresAt: number): Promise<void> {
    await this.#socket.join(channel);
    clearTimeout(this.#expiry);
    this.#expiry = setTimeout(() => this.#socket.emit('closed', 'expired'), Math.max(1, expiresAt - Date.now())).unref();
  }

  async #leave(): Promise<void> {
    const { races } = this.#services;
    clearTimeout(this.#expiry);
    if (this.#asking) await races.stopAsking(this.#asking.records, this.#asking.token);
    if (this.#player) await races.disconnect(this.#player.stored, this.#socket.id);
  }
}
