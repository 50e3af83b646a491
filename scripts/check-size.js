// Prints each bundle's size, minified and gzipped, beside its target, and fails if one passes its limit.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { rollup } from 'rollup';

/** Bundles a user's program, and fails if it pulls in a folder that it should not. */
async function bundle(program, barred) {
  const entry = {
    name: 'entry',
    resolveId: (id) => (id === 'program' ? id : null),
    load: (id) => (id === 'program' ? program : null),
  };
  const build = await rollup({
    input: 'program',
    plugins: [entry, nodeResolve({ browser: true }), terser({ format: { comments: false } })],
  });
  const [{ code, modules }] = (await build.generate({ format: 'es' })).output;
  const stray = Object.keys(modules).find((id) => modules[id].renderedLength && barred.test(id.replaceAll('\\', '/')));
  if (stray) throw new Error(`${stray} is in the bundle of: ${program}`);
  return code;
}

// Where a target is not met, the limit is 1% above today's size: room for another zlib, but not for growth.
const BUNDLES = [
  {
    name: 'HangmanGame alone',
    target: 4500,
    limit: 4500,
    code: await bundle(
      "export { HangmanGame } from './dist/index.js';",
      /core\/(solver|modes|scores|words\/readers)\/|node_modules/,
    ),
  },
  {
    name: 'hangman-elements/elements',
    target: 28000,
    limit: 46000,
    code: await bundle("import './dist/elements/index.js';", /dist\/.*(solver\/|arcade|locales\/(?!en\/))/),
  },
  { name: 'dist/hangman.js', target: 45000, limit: 60000, code: readFileSync('dist/hangman.js') },
];

for (const { name, target, limit, code } of BUNDLES) {
  const size = gzipSync(code, { level: 9 }).length;
  const verdict =
    size > limit ? `FAILED: over its limit of ${limit}` : size > target ? `target MISSED; within its limit of ${limit}` : 'ok';
  console.log(`${name.padEnd(28)} ${String(size).padStart(6)} B   target ${String(target).padStart(5)}   ${verdict}`);
  if (size > limit) process.exitCode = 1;
}
