import { existsSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

/** Serves the site that is packed beside the program, or else the checkout's. */
export function siteHandler(): RequestListener {
  const folder = ['../site', '../../site'].map((path) => fileURLToPath(new URL(path, import.meta.url))).find(existsSync);
  if (!folder) throw new Error('The site is not built. Run "npm run build:demo" first.');
  // `dev` looks for each file when it is asked for, so a site that is built again needs no restart.
  // A script can read `Server-Timing`, which tells the maker to ask for the class's address.
  return sirv(folder, { dev: true, etag: true, setHeaders: (response) => response.setHeader('Server-Timing', 'race') });
}
