// The worker's two caches: the files themselves, each under the address of its version, and the names of those that were used.
import { ADDRESSES, isOfRelease, nameOf, neededFor } from './release.js';

/** Several sites may share an origin, and with it their caches. */
export const SITE = new URL('.', location.href).href;

const files = (): Promise<Cache> => caches.open(`hangman-files ${SITE}`);
const used = (): Promise<Cache> => caches.open(`hangman-used ${SITE}`);

const addressesIn = async (cache: Cache): Promise<string[]> => (await cache.keys()).map(({ url }) => url.slice(SITE.length));

export async function keptFile(address: string, options?: CacheQueryOptions): Promise<Response | undefined> {
  return (await files()).match(SITE + address, options);
}

/** Gives a file of this release, and keeps it. Rejects if it is not kept and the host has no such version. */
export async function keep(address: string): Promise<Response> {
  const kept = await keptFile(address);
  if (kept) return kept;
  const response = await fetch(SITE + address, { cache: address.includes('?') ? 'no-cache' : 'default' });
  const content = await response.arrayBuffer();
  // Some hosts answer for a missing module with their front page.
  const isPageForModule = !address.includes('?') && response.headers.get('content-type')?.includes('html');
  if (!response.ok || isPageForModule || !(await isOfRelease(address, content))) throw new Error(`The host lacks ${address}.`);
  // A copy, since a browser refuses a page that the worker got through a redirect.
  const copy = new Response(content, { headers: response.headers });
  await (await files()).put(SITE + address, copy.clone());
  return copy;
}

export async function markUsed(addresses: readonly string[]): Promise<void> {
  const cache = await used();
  await Promise.all(addresses.map((address) => cache.put(SITE + nameOf(address), new Response())));
}

/** The files of this release that the visitor's pages need, and that are not kept yet. */
async function lacking(): Promise<string[]> {
  const kept = await addressesIn(await files());
  return [...neededFor(await addressesIn(await used()))].filter((address) => !kept.includes(address));
}

let keeping: Promise<unknown> = Promise.resolve();

/** Each call waits for the last, so that no file is fetched twice. */
export async function keepAllUsed(): Promise<void> {
  keeping = keeping.catch(() => undefined).then(async () => Promise.all((await lacking()).map(keep)));
  await keeping;
}

/** Does nothing until this release can stand in for them. */
export async function dropOtherReleases(): Promise<void> {
  const cache = await files();
  const others = (await addressesIn(cache)).filter((address) => !ADDRESSES.includes(address));
  if (others.length && !(await lacking()).length) await Promise.all(others.map((address) => cache.delete(SITE + address)));
}
