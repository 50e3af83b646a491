// Prints each bundle's size, minified and gzipped, beside its limit, and fails if one is above it. Run `npm run build:demo` first.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { rollup } from 'rollup';
import { lazyFiles } from './lazy-files.js';
import { pupilLinkSize } from './pupil-size.js';

const gzipped = (code) => gzipSync(code, { level: 9 }).length;

/** A user's program as one file. Fails if that pulls in a folder that it should not, or has a dynamic import. */
async function bundle(program, barred, ...plugins) {
  const entry = {
    name: 'entry',
    resolveId: (id) => (id === 'program' ? id : null),
    load: (id) => (id === 'program' ? program : null),
  };
  const build = await rollup({
    input: 'program',
    plugins: [entry, nodeResolve({ browser: true }), ...plugins],
  });
  const [{ code, modules, dynamicImports }] = (await build.generate({ format: 'es' })).output;
  const stray = Object.keys(modules).find(
    (id) => modules[id].renderedLength && barred.some((folder) => folder.test(id.replaceAll('\\', '/'))),
  );
  if (stray ?? dynamicImports[0]) throw new Error(`${stray ?? 'A dynamic import'} is in the bundle of: ${program}`);
  return code;
}

const programSize = async (program, ...barred) => gzipped(await bundle(program, barred, terser({ format: { comments: false } })));

const LANGUAGES = readdirSync('dist/lazy').flatMap((file) => /^([a-z]{2})-/.exec(file)?.[1] ?? []);

/** To the first round, in the largest language. */
const lazySize = (...parts) =>
  Math.max(
    ...LANGUAGES.map((tag) =>
      lazyFiles(tag, ...parts).reduce((sum, file) => sum + gzipped(readFileSync(`dist/lazy/${file}`)), 0),
    ),
  );

const NO_READERS = /core\/(solver|words\/(readers|documents|suggestions))\/|node_modules/;

const ROWS = [
  [
    'HangmanGame alone',
    8000,
    await programSize("export { HangmanGame } from './dist/index.js';", NO_READERS, /core\/(modes|scores)\//),
  ],
  ['Session on an array', 14_000, await programSize("export { Session } from './dist/index.js';", NO_READERS)],
  ['dist/lazy, with words', 49_000, lazySize()],
  ['dist/lazy, with a src of lines', 55_000, lazySize('plain-reader')],
  ["A pupil's link", 75_000, await pupilLinkSize()],
  ['dist/hangman.js', 125_000, gzipped(readFileSync('dist/hangman.js'))],
];

// It has no limit, but must be one piece, without the arcade.
await bundle("import './dist/elements/index.js'; import './dist/locales/es/game-only.js';", [/dist\/.*(solver\/|arcade|teams)/]);

for (const [name, limit, size] of ROWS) {
  console.log(
    `${name.padEnd(32)} ${String(size).padStart(6)} B   limit ${String(limit).padStart(6)}   ${size > limit ? 'FAILED' : 'ok'}`,
  );
  if (size > limit) process.exitCode = 1;
}
