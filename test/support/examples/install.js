// A copy of examples/ outside the checkout, with the packed package installed, and ways to run its scripts.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { pack } from '../../../scripts/pack.js';
import { folderWith } from '../browser.js';

export const folder = folderWith();
cpSync('examples', folder, { recursive: true, filter: (path) => !['node_modules', 'dist'].includes(basename(path)) });

const { scripts } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
const env = { ...process.env, NO_COLOR: '1', PATH: [join(folder, 'node_modules/.bin'), process.env.PATH].join(delimiter) };

/** Runs a command to its end. With `keepsInputOpen` it must end by itself, as it must in a terminal. */
async function run(command, { input = '', keepsInputOpen = false } = {}) {
  // The limit only keeps a command that hangs from holding up the run.
  const child = spawn(command, { cwd: folder, env, shell: true, timeout: 600000 });
  child.stdin.write(input);
  if (!keepsInputOpen) child.stdin.end();
  const [out, error, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { code, output: out + error };
}

/** Runs a script of examples/package.json. */
export const script = (name, { argument = '', ...options } = {}) => run(`${scripts[name]} ${argument}`, options);

export async function succeeds(running) {
  const { code, output } = await running;
  assert.equal(code, 0, output);
  return output;
}

/** Starts the example server on a free port, for the length of the test `t`. Resolves to its address. */
export async function startServer(t, list) {
  // Not through the script, whose shell would leave the server behind when stopped.
  const child = spawn(process.execPath, ['--import', 'tsx', 'server/server.ts', ...(list ? [list] : [])], {
    cwd: folder,
    env: { ...env, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  t.after(() => child.kill());
  for await (const line of createInterface({ input: child.stdout })) return /http:\S+/.exec(line)[0];
  throw new Error('The server did not start.');
}

const tarball = pack();
await succeeds(run(`npm install --no-save --prefer-offline --no-audit --ignore-scripts "${tarball}"`));
rmSync(dirname(tarball), { recursive: true });
