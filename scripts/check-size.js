// Prints each bundle's size, minified and gzipped, beside its budget, and fails if one passes its limit.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { rollup } from 'rollup';

const gzipped = (code) => gzipSync(code, { level: 9 }).length;

/** The size of a user's program. Fails if that pulls in a folder that it should not, or has a dynamic import. */
async function programSize(program, barred) {
  const entry = {
    name: 'entry',
    resolveId: (id) => (id === 'program' ? id : null),
    load: (id) => (id === 'program' ? program : null),
  };
  const build = await rollup({
    input: 'program',
    plugins: [entry, nodeResolve({ browser: true }), terser({ format: { comments: false } })],
  });
  const [{ code, modules, dynamicImports }] = (await build.generate({ format: 'es' })).output;
  const stray = Object.keys(modules).find((id) => modules[id].renderedLength && barred.test(id.replaceAll('\\', '/')));
  if (stray ?? dynamicImports[0]) throw new Error(`${stray ?? 'A dynamic import'} is in the bundle of: ${program}`);
  return gzipped(code);
}

const LAZY_FILES = readdirSync('dist/lazy');
const lazyCode = (file) => readFileSync(`dist/lazy/${file}`, 'utf8');
const lazyFile = (name) => LAZY_FILES.find((file) => file.startsWith(`${name}-`));

/** The size of some of the lazy entry's files, with all that they import. */
function lazySize(...files) {
  const fetched = new Set(['hangman.js', ...files]);
  for (const file of fetched) {
    for (const [, imported] of lazyCode(file).matchAll(/(?:from|import)"\.\/(.+?)"/g)) fetched.add(imported);
  }
  return [...fetched].reduce((sum, file) => sum + gzipped(lazyCode(file)), 0);
}

const languages = LAZY_FILES.filter((file) => /^[a-z]{2}-/.test(file));
const largestLanguage = languages.toSorted((one, other) => lazySize(one) - lazySize(other)).at(-1);
const firstRound = [largestLanguage, lazyFile('gallows')];

// Where a budget is not met, the limit is up to 1% above today's size: room for another zlib, but not for growth.
const BUNDLES = [
  {
    name: 'HangmanGame alone',
    budget: 6500,
    size: await programSize(
      "export { HangmanGame } from './dist/index.js';",
      /core\/(solver|modes|scores|words\/readers)\/|node_modules/,
    ),
  },
  { name: 'dist/lazy, with words', budget: 35_000, limit: 48_500, size: lazySize(...firstRound) },
  { name: 'dist/lazy, with src', budget: 45_000, limit: 60_300, size: lazySize(...firstRound, lazyFile('file')) },
  { name: 'dist/hangman.js', budget: 85_000, limit: 117_400, size: gzipped(readFileSync('dist/hangman.js')) },
  {
    name: '/elements, with one language',
    size: await programSize(
      "import './dist/elements/index.js'; import './dist/locales/es/game-only.js';",
      /dist\/.*(solver\/|arcade|teams)/,
    ),
  },
];

function verdictOn({ size, budget = Infinity, limit = budget }) {
  if (size > limit) return `FAILED: over its limit of ${limit}`;
  return size > budget ? `budget MISSED; within its limit of ${limit}` : 'ok';
}

for (const bundle of BUNDLES) {
  const verdict = verdictOn(bundle);
  console.log(
    `${bundle.name.padEnd(30)} ${String(bundle.size).padStart(6)} B   budget ${String(bundle.budget ?? 'none').padStart(5)}   ${verdict}`,
  );
  if (verdict.startsWith('FAILED')) process.exitCode = 1;
}
