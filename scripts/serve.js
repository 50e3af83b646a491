// Serves a folder on this machine: node scripts/serve.js FOLDER [--open]
import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import open from 'open';
import sirv from 'sirv';

/** Port 0 takes any free one. */
export async function serve(folder, port = 0) {
  const server = createServer(sirv(folder, { dev: true })).listen(port, '127.0.0.1');
  await once(server, 'listening');
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}/`, close };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const folder = process.argv[2];
  const { url } = await serve(folder, Number(process.env.PORT ?? 8000)).catch(() => serve(folder));
  console.log(`The game is at ${url} (Ctrl+C stops it)`);
  if (process.argv.includes('--open')) await open(url).catch(() => console.log('Open that address in a browser.'));
}
