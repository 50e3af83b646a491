// Holds the sessions, so that a browser learns a word only when its round is over: npm run server -- [LIST]
import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Session, WordList, type Outcome, type SessionState } from 'hangman-elements';

/** The body of `POST /games/ID`. */
export type Move = { kind: 'guess' | 'solve' | 'next'; text: string };
export type Reply = { id: string; state: SessionState; outcome?: Outcome };

const MAX_GAMES = 1000;
const MAX_BODY_BYTES = 4096;

const list = WordList.parse(await readFile(process.argv[2] ?? new URL(import.meta.resolve('hangman-elements/packs/en.csv'))));
const files = new Map([
  ['/', { type: 'text/html', body: await readFile(new URL('index.html', import.meta.url)) }],
  ['/page.js', { type: 'text/javascript', body: await readFile(new URL('dist/page.js', import.meta.url)) }],
]);

/** In order of use, so that the first is the one left alone for longest. */
const games = new Map<string, Session>();

class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** An id that is unknown, or was dropped, gets a new lesson. */
async function play(askedId: string, { kind, text }: Move): Promise<Reply> {
  const known = games.get(askedId);
  const [id, session] = known ? [askedId, known] : [randomUUID(), new Session(list, { rounds: 10 })];
  games.delete(id);
  games.set(id, session);
  const [oldest] = games.keys();
  if (oldest && games.size > MAX_GAMES) games.delete(oldest);

  const outcome = known && kind !== 'next' ? session[kind](text).outcome : undefined;
  if (!outcome) await session.next();
  // Never `session.save()`, which holds the answer.
  return { id, state: session.state, outcome };
}

async function readMove(request: IncomingMessage): Promise<Move> {
  let body = Buffer.alloc(0);
  // Left open on a refusal, so that the reply can still be sent.
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    body = Buffer.concat([body, chunk]);
    if (body.length > MAX_BODY_BYTES) throw new Refusal(413, 'The request is too large.');
  }
  try {
    const { kind, text }: Record<string, unknown> = JSON.parse(body.toString());
    if ((kind === 'guess' || kind === 'solve' || kind === 'next') && typeof text === 'string') return { kind, text };
  } catch {
    // What is no JSON object gets the same refusal as any other wrong move.
  }
  throw new Refusal(400, 'A move is { "kind": "guess", "solve" or "next", "text": "…" }.');
}

async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const send = (type: string, body: string | Buffer): void => {
    response.writeHead(200, { 'content-type': `${type}; charset=utf-8` }).end(body);
  };
  const [path = ''] = (request.url ?? '').split('?');
  const file = files.get(path);
  if (request.method === 'GET' && file) return send(file.type, file.body);

  if (request.method !== 'POST' || !path.startsWith('/games/')) throw new Refusal(404, 'No such page.');
  send('application/json', JSON.stringify(await play(path.slice('/games/'.length), await readMove(request))));
}

const server = createServer((request, response) => {
  respond(request, response).catch((error: unknown) => {
    // Another error's message could quote a word, so it stays here.
    if (!(error instanceof Refusal)) console.error(error);
    const { status, message } = error instanceof Refusal ? error : new Refusal(500, 'The server failed.');
    response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8', connection: 'close' }).end(message);
  });
});

server.listen(Number(process.env.PORT ?? 8080), '127.0.0.1', () => {
  const { address, port } = server.address() as AddressInfo;
  console.log(`The game is at http://${address}:${port}/ (Ctrl+C stops it)`);
});
