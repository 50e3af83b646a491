// Describes a built site to its service worker: each file's address in this release, and the files that it needs.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { buildSync } from 'esbuild';

const WORKER = 'service-worker.js';

/** A script or style sheet that a page loads, with the version that an earlier run gave it. */
const PAGE_CODE = /(<(?:script|link)\b[^>]*?\s(?:src|href)=")([^"?]+\.(?:js|css))(?:\?v=\w+)?"/g;
const PAGE_FILE = /<(?:script|link|img)\b[^>]*?\s(?:src|href)="([^"?]+)/g;
const IMPORT = /\b(?:from|import(\()?)"(\.[^"]+\.js)"/g;

/** What the maker fetches only when she asks for it, and the page of the links that it makes. */
const MAKER_NEEDS = ['file-player.js', 'play.css', 'play.html', 'Code.gs.txt', 'packs/vocabulary.csv', 'packs/topics.csv'];

const isModule = (path) => path.startsWith('assets/');
const isPage = (path) => path.endsWith('.html');

/** The modules that a module imports. Those that it imports on demand are left out. */
export function importsOf(folder, path, { withLater = true } = {}) {
  return [...readFileSync(`${folder}/${path}`, 'utf8').matchAll(IMPORT)]
    .map(([, isLater, target]) => ({ isLater, target: posix.join(posix.dirname(path), target) }))
    .filter(({ isLater, target }) => !isLater || (withLater && !target.includes('/on-demand/')))
    .map(({ target }) => target);
}

/** The scripts, style sheets and images that a page names. */
export const filesOfPage = (folder, path) =>
  [...readFileSync(`${folder}/${path}`, 'utf8').matchAll(PAGE_FILE)].map(([, file]) => file);

export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => statSync(`${folder}/${path}`).isFile())
    .sort();

function needsOf(folder, path, paths) {
  if (isPage(path)) return [...filesOfPage(folder, path), ...(path === 'maker.html' ? MAKER_NEEDS : [])];
  if (!isModule(path)) return [];
  // A pupil's language is kept whole, with the text that no first round shows. A teacher tries her links in her own language.
  const language = /^assets\/(?:maker\/on-demand\/|play\/on-demand\/(?=\w+-pupil\.))(\w+)-/.exec(path)?.[1];
  const pupilText = paths.filter((other) => other !== path && other.startsWith(`assets/play/on-demand/${language}-`));
  return [...importsOf(folder, path), ...pupilText];
}

/** A module has its version in its name. Any other file keeps its name, since people link to it, and gets a query. */
function addressOf(folder, path) {
  if (isModule(path)) return path;
  const hash = createHash('sha256').update(readFileSync(`${folder}/${path}`));
  return `${path}?v=${hash.digest('hex').slice(0, 8)}`;
}

/** Makes a page name each script and style sheet by its version, so that it never runs with another release's. */
function pinVersions(folder, page) {
  const html = readFileSync(`${folder}/${page}`, 'utf8');
  writeFileSync(
    `${folder}/${page}`,
    html.replace(PAGE_CODE, (_, start, path) => `${start}${addressOf(folder, path)}"`),
  );
}

/** Writes the worker that keeps what a visitor has used of a built site. Its addresses are relative, and it loads no other script. */
export function writeServiceWorker(folder) {
  const paths = filesIn(folder).filter((path) => path !== WORKER);
  for (const page of paths.filter(isPage)) pinVersions(folder, page);
  const addresses = new Map(paths.map((path) => [path, addressOf(folder, path)]));
  const release = paths.map((path) => [
    addresses.get(path),
    [...new Set(needsOf(folder, path, paths))].flatMap((needed) => addresses.get(needed) ?? []),
  ]);
  buildSync({
    entryPoints: ['demo/worker/service-worker.ts'],
    outfile: `${folder}/${WORKER}`,
    define: { RELEASE: JSON.stringify(Object.fromEntries(release)) },
    bundle: true,
    minify: true,
    target: 'es2022',
  });
}
