// The worker of release 0.1.0 kept the whole site, in Workbox's caches.
import { markUsed, SITE } from './kept-files.js';
import { ADDRESSES, isPage } from './release.js';

const WHOLE_SITE = `workbox-precache-v2-${SITE}`;
const DICTIONARY = `workbox-runtime-${SITE}`;

/** Nothing tells which pages were used, so each still works offline afterwards, in the browser's languages. */
export async function takeOverFirstRelease(): Promise<void> {
  if (!(await caches.has(WHOLE_SITE))) return;
  const languages = ['en', ...navigator.languages].map((tag) => tag.replace(/-.*/, ''));
  const isInLanguage = (address: string): boolean =>
    languages.some((tag) => address.includes(`/on-demand/${tag}-`) || address.startsWith(`packs/${tag}.`));
  const hasDictionary = await caches.has(DICTIONARY);
  await markUsed(
    ADDRESSES.filter(
      (address) => isPage(address) || isInLanguage(address) || (hasDictionary && address.startsWith('dictionary.')),
    ),
  );
}

export async function dropFirstRelease(): Promise<void> {
  await Promise.all([WHOLE_SITE, DICTIONARY].map((name) => caches.delete(name)));
}
