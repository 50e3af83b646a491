import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { after, test } from 'node:test';
import { WordList } from '../../../src/index.ts';

const closed = [];
const server = createServer((request, response) => {
  closed.push(once(response, 'close'));
  if (request.url === '/ok') response.end('owl\nfox\n');
  else if (request.url === '/open') response.write('word\n'.repeat(1000));
  else if (request.url === '/cut') response.write('owl\n', () => response.destroy());
  else response.writeHead(404).end();
}).listen(0, '127.0.0.1');
await once(server, 'listening');
const at = (path) => `http://127.0.0.1:${server.address().port}${path}`;
after(() => {
  server.closeAllConnections();
  server.close();
});

test('load reports its progress', async () => {
  const progress = [];
  const list = await WordList.load(new URL(at('/ok')), { onProgress: (step) => progress.push(step) });
  assert.deepEqual([list.size, progress.at(-1)], [2, { loaded: 8, total: 8 }]);
});

test('a missing file and a broken connection are load-failed', async () => {
  await assert.rejects(WordList.load(at('/gone')), { code: 'load-failed', message: /gone.*404/ });
  await assert.rejects(WordList.load(at('/cut')), { code: 'load-failed', message: /connection/ });
});

test('a path on the disk is pointed to parse', async () => {
  await assert.rejects(WordList.load('words.txt'), { code: 'load-failed', message: /WordList\.parse/ });
});

test('a download is dropped as soon as it passes the limit', async () => {
  await assert.rejects(WordList.load(at('/open'), { maxBytes: 100 }), { code: 'too-large' });
  await closed.at(-1);
});

test("an abort rejects with the signal's reason", async () => {
  const abort = new AbortController();
  await assert.rejects(WordList.load(at('/open'), { signal: abort.signal, onProgress: () => abort.abort() }), {
    name: 'AbortError',
  });
});
