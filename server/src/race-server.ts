import type { Server as HttpServer } from 'node:http';
import { Server, type ServerOptions } from 'socket.io';
import { Allowance } from './allowance.js';
import { Connection, type AddressAllowances, type Services } from './connection.js';
import { LIMITS, type Limits } from './limits.js';
import { Races } from './races.js';
import type { RoomStore } from './store.js';

const MINUTE_MS = 60_000;

export interface RaceServerOptions {
  readonly store: RoomStore;
  /** Carries messages between the processes that share the store. */
  readonly adapter?: ServerOptions['adapter'];
  /** Where the class reaches this server. A function serves where the port is known only later. */
  readonly address?: string | (() => string | undefined);
  /** Those on a message's own fields (`words`, `teams` and `nameLength`) are fixed. */
  readonly limits?: Partial<Omit<Limits, 'words' | 'teams' | 'nameLength'>>;
}

export interface RaceServer {
  readonly io: Server;
  /** Closes every connection and the HTTP server. The rooms stay in the store. */
  close(): Promise<void>;
}

/** Serves races on `httpServer`, which must have its own request listener by now. */
export function createRaceServer(httpServer: HttpServer, { store, adapter, address, ...options }: RaceServerOptions): RaceServer {
  const limits = { ...LIMITS, ...options.limits };
  const io = new Server(httpServer, {
    ...(adapter && { adapter }),
    serveClient: false,
    maxHttpBufferSize: limits.messageBytes,
    pingInterval: 10_000,
    pingTimeout: 20_000,
    // The site may be on another host. No cookie is used, so a page gains nothing without a code or a token.
    cors: { origin: '*' },
  });
  const races = new Races((channel, event, value) => void io.to(channel).emit(event, value), limits);

  const addresses = new Map<string, AddressAllowances>();
  const forgetting = setInterval(() => {
    for (const [key, { wrongCodes, roomBytes }] of addresses) if (!wrongCodes.used && !roomBytes.used) addresses.delete(key);
  }, MINUTE_MS).unref();

  const services: Services = {
    store,
    races,
    limits,
    about: () => ({ address: typeof address === 'function' ? address() : address }),
    allowancesOf(key) {
      const allowances = addresses.get(key) ?? {
        wrongCodes: new Allowance(limits.wrongCodesPerMinute, MINUTE_MS),
        roomBytes: new Allowance(limits.roomBytesPerHour, 60 * MINUTE_MS),
      };
      addresses.set(key, allowances);
      return allowances;
    },
  };

  const open = new Set<Promise<void>>();
  io.on('connection', (socket) => {
    const { closed } = new Connection(socket, services);
    open.add(closed);
    void closed.then(() => open.delete(closed));
  });

  return {
    io,
    async close(): Promise<void> {
      clearInterval(forgetting);
      const closing = io.close();
      await Promise.all(open);
      httpServer.closeAllConnections();
      await closing;
      races.close();
    },
  };
}
