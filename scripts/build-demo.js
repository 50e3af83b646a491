// Builds demo/ and maker/ into site/: static files with relative links only, for any host and any base path.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { buildServer } from '../server/build.js';
import { licenceBanner } from './licence-banner.js';
import { writeServiceWorker } from './service-worker.js';
import { writeModules } from './site-modules.js';

const read = (path) => readFileSync(`demo/${path}`, 'utf8');
const escapeHtml = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** The live example and the source beside it come from one file, so they cannot drift apart. */
function example(name) {
  const source = read(`examples/${name}.html`).trim();
  return `<div class="example"><div class="live">${source}</div><pre><code>${escapeHtml(source)}</code></pre></div>`;
}

function page(name, content) {
  // A whole document, such as the pupils' page, does without the site's frame.
  if (content.startsWith('<!doctype')) return content;
  const title = /<h1[^>]*>(.*?)<\/h1>/.exec(content)[1];
  return read('layout.html')
    .replace('{{title}}', title)
    .replace(`<a href="${name}">`, `<a href="${name}" aria-current="page">`)
    .replace('{{frame}}', name === 'index.html' ? '' : '<script src="frame.js" defer></script>')
    .replace('{{content}}', () => content.replace(/\{\{example (\S+)\}\}/g, (_, file) => example(file)));
}

/** A classic script, since those also run from disk, under a banner that credits each package in it. */
function bundle(entry) {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [entry],
    charset: 'utf8',
    bundle: true,
    minify: true,
    target: 'es2022',
    legalComments: 'none',
    metafile: true,
    write: false,
  });
  // The byte order mark makes browsers read it as UTF-8, whatever the server says.
  return `\ufeff${licenceBanner(Object.keys(metafile.inputs))}${outputFiles[0].text}`;
}

const styles = (name) =>
  buildSync({ entryPoints: [`maker/${name}`], bundle: true, minify: true, write: false }).outputFiles[0].text;

/** A browser refuses modules from a disk and in a sandboxed frame. The page then loads the same program as one classic script. */
async function moduleTags(entry, folder) {
  const [main, ...imports] = await writeModules(`maker/${entry}.ts`, folder, 'site');
  const fallback = `document.body.append(Object.assign(document.createElement('script'),{src:'${entry}.js'}))`;
  const preloads = imports.map((path) => `<link rel="modulepreload" href="${path}" />`).join('');
  return `${preloads}<script type="module" src="${main}" onerror="${fallback}"></script>`;
}

/** Styles that are in the page itself are there for its first paint. */
async function makerPage(name) {
  const source = readFileSync(`maker/${name}.html`, 'utf8');
  const [mark, entry] = /\{\{modules (\S+)\}\}/.exec(source);
  const html = source.replace(mark, await moduleTags(entry, name));
  return page(
    `${name}.html`,
    html.replace(/\{\{style (.+?)\}\}/, (_, names) => `<style>${names.split(' ').map(styles).join('')}</style>`),
  );
}

/** The typeface for early readers. A browser fetches only the weights and scripts that a page shows. */
function writeTypeface() {
  const folder = 'node_modules/@fontsource/andika';
  const faces = ['400', '700'].map((weight) => readFileSync(`${folder}/${weight}.css`, 'utf8')).join('\n');
  // Every browser that can play reads WOFF2.
  const css = faces.replace(/, url\([^)]+\.woff\) format\('woff'\)/g, '').replaceAll('./files/', '');
  mkdirSync('site/fonts');
  for (const [file] of css.matchAll(/[\w-]+\.woff2/g)) cpSync(`${folder}/files/${file}`, `site/fonts/${file}`);
  cpSync(`${folder}/LICENSE`, 'site/fonts/LICENSE.txt');
  writeFileSync('site/fonts/andika.css', css);
}

// First, since the race's pages import the server's client.
buildServer();
rmSync('site', { recursive: true, force: true });
mkdirSync('site');
cpSync('demo/static', 'site', { recursive: true });
cpSync('packs', 'site/packs', { recursive: true });
writeTypeface();
// As text, so that a teacher's browser shows it for copying.
cpSync('dist/apps-script/Code.gs', 'site/Code.gs.txt');
for (const script of ['hangman.js', 'hangman-arcade.js']) cpSync(`dist/${script}`, `site/${script}`);
for (const name of ['maker', 'link-player', 'file-player', 'race-player'])
  writeFileSync(`site/${name}.js`, bundle(`maker/${name}.ts`));
for (const name of ['front', 'arcade', 'frame', 'offline']) writeFileSync(`site/${name}.js`, bundle(`demo/site/${name}.ts`));
for (const name of readdirSync('demo/pages')) writeFileSync(`site/${name}`, page(name, read(`pages/${name}`)));
for (const name of ['maker', 'play', 'race']) {
  writeFileSync(`site/${name}.html`, await makerPage(name));
  writeFileSync(`site/${name}.css`, styles(`${name}.css`));
}
writeServiceWorker('site');
