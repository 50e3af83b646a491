// Servers in processes of their own, on loopback, for the race's tests and its benchmark.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';

export const PROGRAM = fileURLToPath(new URL('../../server/dist/main.js', import.meta.url));

const running = new Set();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));

/** Waits until the process prints what `ready` matches. `kill` gives it no chance to tidy up. */
export async function startProcess(command, args, ready, options = {}) {
  const child = spawn(command, args, options);
  running.add(child);
  const closed = new Promise((done) => child.on('close', done)).then(() => running.delete(child));
  let output = '';
  const match = await new Promise((resolve, reject) => {
    const read = (text) => {
      output += text;
      if (ready.test(output)) resolve(ready.exec(output));
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    child.on('error', reject);
    child.on('close', (code) => reject(new Error(`It stopped with code ${code}: ${output}`)));
  });
  const kill = () => {
    child.kill('SIGKILL');
    return closed;
  };
  return { child, match, kill, output: () => output };
}

export const killAll = () => running.forEach((child) => child.kill('SIGKILL'));

export async function startProgram(args = [], { program = PROGRAM, node = [], ...options } = {}) {
  const started = await startProcess(process.execPath, [...node, program, '--port', '0', ...args], / is at (http\S+) /, options);
  return { ...started, url: started.match[1] };
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function startRedis() {
  const port = await freePort();
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', '', '--dir', tmpdir()];
  return { ...(await startProcess('redis-server', args, /Ready to accept/)), url: `redis://127.0.0.1:${port}` };
}
