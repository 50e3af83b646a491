// Hosts and joins races, in a browser and in Node.
import { HostClient } from './host-client.js';
import { LIMITS } from './limits.js';
import { Link, wait } from './link.js';
import { PlayerClient } from './player-client.js';
import type { About, Closed, Entry, PlayerUpdate } from './protocol.js';
import { RaceError } from './race-error.js';
import type { Host, Player, RaceOptions, RoomInfo } from './types.js';

export { LIMITS, RaceError };
export { spellsWord } from './media.js';
export type * from './types.js';

/** Pictures can take this long on a school's network. */
const UPLOAD_MS = 120_000;
/** What Socket.IO puts around a message. */
const ENVELOPE_BYTES = 100;
const ASK_AGAIN_MS = 500;
const JOIN_MS = 20_000;

export type JoinOptions =
  | { readonly token: string }
  | {
      readonly name: string;
      /** Waits until the host lets this device go on as the player of that name. */
      readonly askHost?: boolean;
      /** Stops that wait. */
      readonly signal?: AbortSignal;
    };

/** Unlike `randomUUID`, `getRandomValues` is there on a page served over plain http. */
const newSecret = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

function askOnce<Value>(url: string | URL, event: string, message: object): Promise<Value> {
  return Link.open(url, (link) => link.ask<Value>(event, message).finally(() => link.close()));
}

/** Makes a room, or comes back to one by its host's token. */
export async function hostRace(url: string | URL, options: RaceOptions | { readonly token: string }): Promise<Host> {
  // The server would only drop the connection, and could not say why.
  if (new Blob([JSON.stringify(options)]).size + ENVELOPE_BYTES > LIMITS.messageBytes) throw new RaceError('too-large');
  return Link.open(url, async (link) => {
    const token = 'token' in options ? options.token : await link.ask<string>('create', options, UPLOAD_MS);
    return new HostClient(link, token, await link.ask('host', { token }));
  });
}

/** Takes a place in a room, or comes back to one by its token. */
export function joinRace(url: string | URL, code: string, options: JoinOptions): Promise<Player> {
  const identity = { code, token: 'token' in options ? options.token : newSecret(), device: newSecret() };
  const { name, askHost, signal } = 'token' in options ? ({} as Partial<Extract<JoinOptions, { name: string }>>) : options;
  return Link.open(url, async (link) => {
    // News can overtake the answer to the request to enter.
    const early: ((player: PlayerClient) => void)[] = [];
    let deliver = (news: (player: PlayerClient) => void): void => void early.push(news);
    link.socket.on('update', (update: PlayerUpdate) => deliver((player) => player.take(update)));
    link.socket.on('closed', (closed: Closed) => deliver((player) => player.end(closed)));

    const enter = (): Promise<Entry> => link.ask('enter', { ...identity, name, askHost, takesOver: true });
    const stop = (): void => link.close();
    signal?.throwIfAborted();
    signal?.addEventListener('abort', stop);
    const patience = setTimeout(stop, JOIN_MS);
    try {
      // The same token is sent again, so a join whose answer was lost does not find its own name taken.
      let entry = await link.persist(enter).finally(() => clearTimeout(patience));
      while (entry.status !== 'in') entry = await wait(ASK_AGAIN_MS).then(() => link.persist(enter));
      const player = new PlayerClient(link, identity, entry.look, entry.update);
      deliver = (news): void => news(player);
      early.forEach(deliver);
      return player;
    } finally {
      signal?.removeEventListener('abort', stop);
    }
  });
}

export function findRace(url: string | URL, code: string): Promise<RoomInfo> {
  return askOnce(url, 'find', { code });
}

export function isRaceServer(url: string | URL): Promise<boolean> {
  return askOnce(url, 'about', {}).then(
    () => true,
    () => false,
  );
}

/** The server's address on the class's network, if it was opened to that. */
export async function raceAddress(url: string | URL): Promise<string | undefined> {
  return (await askOnce<About>(url, 'about', {})).address;
}
