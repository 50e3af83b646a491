// The program's command line.
import { parseArgs } from 'node:util';

export const USAGE = `Usage: hangman-elements-server [--port NUMBER] [--host ADDRESS] [--redis URL]

  --port   The port to listen on. Without it, PORT is used, or else 8000 or a free one.
  --host   127.0.0.1 unless given. 0.0.0.0 lets the other devices of the network in.
  --redis  Keeps the rooms in Redis, as in redis://127.0.0.1:6379, so that they outlive this process.`;

export interface Options {
  readonly port?: number;
  readonly host: string;
  readonly redis?: string;
  readonly help?: boolean;
}

export function readOptions(args: string[], defaultPort?: string): Options {
  const {
    port = defaultPort,
    host,
    redis,
    help,
  } = parseArgs({
    args,
    options: {
      port: { type: 'string' },
      host: { type: 'string', default: '127.0.0.1' },
      redis: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  }).values;
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= 65535))
    throw new Error(`The port must be a number from 0 to 65535, and "${port}" is not.`);
  // Node would take an empty host for every interface.
  if (!host.trim()) throw new Error('--host needs an address.');
  // The address is not repeated, since it may hold a password.
  if (redis !== undefined && !(/^rediss?:\/\/[^/]/.test(redis) && URL.canParse(redis)))
    throw new Error('--redis needs an address that starts with redis:// or rediss://.');
  return { port: port === undefined ? undefined : Number(port), host, redis, help };
}
