// Which server holds her races, and the address at which pupils join one.
import { isRaceServer, raceAddress } from 'hangman-elements-server/client';
import { readItem, writeItem } from '../../local-storage.js';
import { isLocal } from '../../outputs/link.js';

const STORAGE_KEY = 'hangman-elements-maker:race-server';

export const rememberedServer = (): string => readItem(STORAGE_KEY) ?? '';

/** The server of this site, or else the one that she gave before, if it answers. */
export async function findServer(): Promise<string | undefined> {
  for (const url of [location.origin, rememberedServer()]) {
    if (url.startsWith('http') && (await isRaceServer(url))) return url;
  }
  return undefined;
}

/** Remembers and gives the server that she typed, if it answers. */
export async function chooseServer(typed: string): Promise<string | undefined> {
  const text = typed.trim();
  try {
    const { origin } = new URL(
      /^https?:\/\//i.test(text) ? text : `${location.protocol === 'https:' ? 'https' : 'http'}://${text}`,
    );
    if (!(await isRaceServer(origin))) return undefined;
    writeItem(STORAGE_KEY, origin);
    return origin;
  } catch {
    return undefined;
  }
}

/** The pupils' page, without a code. A server that is open to the class's network serves that page itself. */
export async function joinPage(server: string): Promise<string> {
  // A server that she reaches by a name of its own may be behind a proxy, where its own address is of no use.
  const address = isLocal(server) ? await raceAddress(server).catch(() => undefined) : undefined;
  if (address || location.protocol === 'file:') return new URL('race.html', address ?? server).href;
  const page = new URL('race.html', location.href);
  // An origin needs no escapes, and pupils may have to type it.
  if (page.origin !== server) page.search = `server=${server}`;
  return page.href;
}
