// The client's connection: it falls back to polling, reconnects, and sends a request again until it is answered.
import { io, type Socket } from 'socket.io-client';
import type { Reply } from './protocol.js';
import { Queue } from './queue.js';
import { RaceError } from './race-error.js';

const CONNECT_MS = 5000;
const REPLY_MS = 10_000;
const RETRY_MS = 250;

export const wait = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

function originOf(url: string | URL): string {
  try {
    const { protocol, origin } = new URL(url);
    if (/^(?:http|ws)s?:$/.test(protocol)) return origin;
  } catch {
    // Refused below, like an address of another kind.
  }
  throw new RaceError('unreachable', "A race server's address starts with http:// or https://.");
}

export interface Resumption {
  /** Tells a new connection who this is. */
  readonly enter: () => Promise<void>;
  readonly onOffline: () => void;
  /** The server no longer knows this token or this room. */
  readonly onRefused: (error: RaceError) => void;
}

export class Link {
  readonly socket: Socket;
  readonly #queue = new Queue();
  #resumption?: Resumption;
  #enteredOn?: string;
  #isClosed = false;
  #wake?: () => void;

  private constructor(url: string | URL) {
    this.socket = io(originOf(url), {
      forceNew: true,
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      timeout: CONNECT_MS,
      reconnectionDelay: RETRY_MS,
      reconnectionDelayMax: 2000,
    });
    this.socket.on('connect', () => this.#wake?.());
  }

  /** Connects, and runs `use`. If either fails, nothing is left open. */
  static async open<Value>(url: string | URL, use: (link: Link) => Promise<Value>): Promise<Value> {
    const link = new Link(url);
    try {
      await link.#connect();
      return await use(link);
    } catch (error) {
      link.close();
      throw error;
    }
  }

  /** Sends once. */
  async ask<Value>(event: string, message: unknown, patience: number = REPLY_MS): Promise<Value> {
    if (!this.socket.connected) throw new RaceError('unreachable');
    const { id } = this.socket;
    const reply = (await this.socket
      .timeout(patience)
      .emitWithAck(event, message)
      .catch(() => {
        // A connection can be dead long before its heartbeat shows it.
        if (this.socket.connected && this.socket.id === id) this.socket.io.engine.close();
        throw new RaceError('unreachable');
      })) as Reply<Value>;
    if ('error' in reply) throw new RaceError(reply.error, reply.message);
    return reply.value;
  }

  /** From now on, each new connection enters again by itself. */
  keepUp(resumption: Resumption): void {
    this.#resumption = resumption;
    this.#enteredOn = this.socket.id;
    this.socket.on('disconnect', () => this.#isClosed || resumption.onOffline());
    this.socket.on('connect', () => void this.persist(() => Promise.resolve()).catch(() => undefined));
  }

  /** Runs `request` after those before it, and again for as long as the server is out of reach. */
  persist<Value>(request: () => Promise<Value>): Promise<Value> {
    return this.#queue.add(async () => {
      while (!this.#isClosed) {
        try {
          if (this.socket.connected) return await this.#enterAndRun(request);
          await new Promise<void>((resolve) => (this.#wake = resolve));
        } catch (error) {
          if (!(error instanceof RaceError) || error.code === 'invalid' || error.code === 'too-large') throw error;
          if (error.code === 'unreachable' || error.code === 'too-fast') await wait(RETRY_MS);
          else {
            this.#resumption?.onRefused(error);
            throw error;
          }
        }
      }
      throw new RaceError('unreachable', 'This connection was closed.');
    });
  }

  close(): void {
    this.#isClosed = true;
    this.socket.disconnect();
    this.#wake?.();
  }

  async #enterAndRun<Value>(request: () => Promise<Value>): Promise<Value> {
    const { id } = this.socket;
    if (this.#enteredOn !== id) await this.#resumption?.enter();
    this.#enteredOn = id;
    return request();
  }

  #connect(): Promise<void> {
    const { opts } = this.socket.io;
    return new Promise((resolve, reject) => {
      let isPolling = false;
      this.socket.once('connect', resolve);
      this.socket.on('connect_error', ({ message }) => {
        // Some filters leave a WebSocket unanswered, and Socket.IO falls back only from one that is refused.
        const hasTriedAll = isPolling || message !== 'timeout';
        if (message === 'timeout') isPolling = !isPolling;
        opts.transports = isPolling ? ['polling', 'websocket'] : ['websocket', 'polling'];
        if (hasTriedAll) reject(new RaceError('unreachable'));
      });
    });
  }
}
