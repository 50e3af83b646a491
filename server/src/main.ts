#!/usr/bin/env node
// The program: one HTTP server with the site and the race.
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { classAddresses, greeting, ownAddress } from './addresses.js';
import { readOptions, USAGE, type Options } from './options.js';
import { createRaceServer, type RaceServerOptions } from './race-server.js';
import { connectRedis } from './redis-store.js';
import { siteHandler } from './site.js';
import { MemoryStore } from './store.js';

const USUAL_PORT = 8000;

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;
/** An attempt on several addresses fails with a code and no message. */
const reasonOf = (error: unknown): string => (error instanceof Error && error.message) || (codeOf(error) ?? String(error));

async function openStore(url: string | undefined): Promise<RaceServerOptions> {
  if (url === undefined) return { store: new MemoryStore() };
  try {
    return await connectRedis(url, console.error);
  } catch (error) {
    throw new Error(`Redis at ${new URL(url).host} cannot be used: ${reasonOf(error)}`);
  }
}

async function listen(server: Server, { port, host }: Options): Promise<void> {
  const tried = port ?? USUAL_PORT;
  try {
    await once(server.listen(tried, host), 'listening');
  } catch (error) {
    const code = codeOf(error);
    if (code === 'EADDRINUSE' && port === undefined) return listen(server, { port: 0, host });
    if (code === 'EADDRINUSE') throw new Error(`Port ${tried} is in use. Stop what uses it, or give another with --port.`);
    if (code === 'EACCES') throw new Error(`This user may not listen on port ${tried}. Give one above 1023 with --port.`);
    throw new Error(`Cannot listen on "${host}". --host needs an address of this machine, or 0.0.0.0. (${reasonOf(error)})`);
  }
}

async function start(): Promise<string> {
  const options = readOptions(process.argv.slice(2), process.env.PORT || undefined);
  if (options.help) {
    console.log(USAGE);
    process.exit();
  }
  const server = createServer(siteHandler());
  const bound = (): AddressInfo => server.address() as AddressInfo;
  createRaceServer(server, {
    ...(await openStore(options.redis)),
    // Worked out at each request, since a laptop changes networks.
    address: () => classAddresses(bound().address, bound().port, networkInterfaces())[0],
  });
  await listen(server, options);
  console.log(greeting(bound().address, bound().port, networkInterfaces()));
  return ownAddress(bound().address, bound().port);
}

/** Where a browser on this machine opens the site. */
export const url = await start().catch((error: unknown) => {
  console.error(reasonOf(error));
  if (codeOf(error)?.startsWith('ERR_PARSE_ARGS')) console.error(`\n${USAGE}`);
  process.exit(1);
});
