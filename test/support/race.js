// Race servers in the test's own process, on loopback.
import { once } from 'node:events';
import { mkdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { io } from 'socket.io-client';

// The server finds the engine by its tsconfig.json, which only a bundler reads.
const outfile = resolve(`node_modules/.cache/race-${process.pid}.mjs`);
mkdirSync('node_modules/.cache', { recursive: true });
buildSync({
  stdin: {
    contents: ['race-server', 'store', 'client'].map((name) => `export * from './${name}.ts';`).join('\n'),
    resolveDir: resolve('server/src'),
  },
  outfile,
  bundle: true,
  format: 'esm',
  platform: 'node',
  external: ['socket.io', 'socket.io-client', 'zod'],
});
export const race = await import(pathToFileURL(outfile).href);
rmSync(outfile);

/** Starts a server. It, and all that is opened through it, closes with the test. */
export async function serve(t, { port = 0, store = new race.MemoryStore(), ...options } = {}) {
  const http = createServer();
  const server = race.createRaceServer(http, { store, ...options });
  await once(http.listen(port, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${http.address().port}`;
  const opened = [];
  const kept = (client) => (opened.push(client), client);
  t.after(() => {
    for (const client of opened) client.close();
    return server.close();
  });
  return {
    ...server,
    http,
    url,
    store,
    port: http.address().port,
    host: async (given) => kept(await race.hostRace(url, given)),
    join: async (code, given) => kept(await race.joinRace(url, code, typeof given === 'string' ? { name: given } : given)),
    /** A socket without the client, which keeps all that it hears. */
    bare() {
      const socket = kept(io(url, { forceNew: true, transports: ['websocket'] }));
      const heard = [];
      socket.onAny((...message) => heard.push(message));
      const ask = async (event, message) => {
        const reply = await socket.emitWithAck(event, message);
        heard.push(reply);
        return reply;
      };
      return { ask, heard };
    },
  };
}

export async function until(isSo) {
  for (let tries = 0; !isSo(); tries++) {
    if (tries > 1500) throw new Error(`It never came to be that ${isSo}`);
    await sleep(10);
  }
}

export const entry = (code, name) => ({ code, name, token: '1'.repeat(32), device: '2'.repeat(32), takesOver: true });

/** The words in the order in which a room deals them. */
export async function dealt(store, code, count) {
  const keys = Array.from({ length: count }, (_, index) => `word:${index + 1}`);
  return (await store.read(code, keys)).map(({ value }) => JSON.parse(value).text);
}
