// Builds the server's program and its client into server/dist, from the library that is built in ../dist.
//   node server/build.js          both, with the client's declarations
//   node server/build.js --site   copies the built site into server/site instead, for packing
//   node server/build.js --clean  removes that copy, which would hide the checkout's site
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export function buildServer() {
  const { dependencies } = JSON.parse(readFileSync(here('package.json'), 'utf8'));
  rmSync(here('dist'), { recursive: true, force: true });
  buildSync({
    entryPoints: [here('src/main.ts'), here('src/client.ts')],
    outdir: here('dist'),
    absWorkingDir: here('..'),
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'es2022',
    charset: 'utf8',
    // The engine is on no registry, so it goes inside. tsconfig.json says where it is.
    external: Object.keys(dependencies),
  });
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '-p', here('tsconfig.client.json')], { stdio: 'inherit' });
}

/** Puts what the packed server needs from the checkout into `folder`. */
export function copySite(folder) {
  rmSync(join(folder, 'site'), { recursive: true, force: true });
  cpSync(here('../site'), join(folder, 'site'), { recursive: true });
  cpSync(here('../LICENSE'), join(folder, 'LICENSE'));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (process.argv.includes('--site')) copySite(here('.'));
  else if (process.argv.includes('--clean')) rmSync(here('site'), { recursive: true, force: true });
  else buildServer();
}
