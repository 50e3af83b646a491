// Keeps offline the pages that a visitor has used, and moves them to each new release as a whole.
/// <reference lib="webworker" />
import { dropFirstRelease, takeOverFirstRelease } from './first-release.js';
import { dropOtherReleases, keep, keepAllUsed, keptFile, markUsed, SITE } from './kept-files.js';
import { ADDRESSES, currentAddress, nameOf } from './release.js';

declare const self: ServiceWorkerGlobalScope;

async function answer(request: Request, asked: string, address: string): Promise<Response> {
  try {
    // A page that was open before this release still gets its own files.
    return ADDRESSES.includes(address) ? await keep(address) : ((await keptFile(address)) ?? (await fetch(request)));
  } catch {
    return fetch(request).catch(async () => {
      // An earlier version of a page is better than none, and names the files that go with it.
      const earlier = asked === address ? undefined : await keptFile(nameOf(address), { ignoreSearch: true });
      return earlier ?? Response.error();
    });
  }
}

async function tidyIfNoPageIsOpen(opening: string): Promise<void> {
  const pages = await self.clients.matchAll();
  if (pages.every(({ id }) => id === opening)) await dropOtherReleases();
}

// If a file cannot be had, the last release stays, and the browser tries again at the next visit.
self.addEventListener('install', (event) => {
  event.waitUntil(
    takeOverFirstRelease()
      .then(keepAllUsed)
      .then(() => self.skipWaiting()),
  );
});

self.addEventListener('activate', (event) => event.waitUntil(dropFirstRelease().then(() => self.clients.claim())));

// A page sends the addresses of what it has fetched: see demo/site/offline.ts.
self.addEventListener('message', (event) => {
  const urls = (event.data as string[]).filter((url) => url.startsWith(SITE));
  event.waitUntil(markUsed(urls.flatMap((url) => currentAddress(url.slice(SITE.length)) ?? [])).then(keepAllUsed));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(SITE)) return;
  const asked = request.url.slice(SITE.length);
  // Any other query is ignored, since a link that was shared often gains one.
  const address = /^assets\/[^?]+$|\.(js|css)\?v=\w+$/.test(asked) ? asked : currentAddress(asked);
  if (!address) return;
  event.respondWith(answer(request, asked, address));
  if (request.mode === 'navigate') event.waitUntil(tidyIfNoPageIsOpen(event.resultingClientId));
});
