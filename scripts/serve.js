// Serves a folder on this machine, as a static host would.
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

export async function serve(folder) {
  const server = createServer(sirv(folder, { dev: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}/`, close };
}
