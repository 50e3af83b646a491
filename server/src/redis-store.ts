// Rooms in Redis, so that any number of processes serve the same ones. A room is one hash, and a field is "version:value".
import { createAdapter } from '@socket.io/redis-streams-adapter';
import { createClient } from 'redis';
import type { RoomStore, StoredRecord } from './store.js';

/** The rooms by the time at which they expire, for counting them. */
const ROOMS = 'hangman:rooms';
const STREAM = 'hangman:stream';
/** Messages between processes may hold names, so they are kept no longer than they can be of use. */
const STREAM_LIFETIME = 60_000;
const RETRY_DELAY = 500;

const roomKey = (code: string): string => `hangman:room:${code}`;

// Redis runs a script as one step. Times are its own, so the processes' clocks need not agree.
const NOW = `local time = redis.call('TIME') local now = time[1] * 1000 + math.floor(time[2] / 1000)`;
const EXPIRE = `${NOW}
  if redis.call('PEXPIRE', KEYS[1], ARGV[1]) == 1 then redis.call('ZADD', KEYS[2], now + ARGV[1], KEYS[1]) end
  return 1`;
const CREATE = `
  if redis.call('EXISTS', KEYS[1]) == 1 then return 0 end
  redis.call('HSET', KEYS[1], '', '0:', unpack(ARGV, 2))
  ${EXPIRE}`;
const WRITE = `
  if redis.call('EXISTS', KEYS[1]) == 0 then return 0 end
  local stored = redis.call('HGET', KEYS[1], ARGV[1]) or '0:'
  if string.match(stored, '^%d+') ~= ARGV[2] then return 0 end
  redis.call('HSET', KEYS[1], ARGV[1], ARGV[3])
  return 1`;
const COUNT = `${NOW}
  redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now)
  return redis.call('ZCARD', KEYS[1])`;
const TRIM = `${NOW}
  redis.call('XTRIM', KEYS[1], 'MINID', string.format('%d', now - ARGV[1]))
  return redis.call('PEXPIRE', KEYS[1], ARGV[1])`;

interface Commands {
  eval(script: string, options: { keys: string[]; arguments: string[] }): Promise<unknown>;
  hmGet(key: string, fields: string[]): Promise<(string | null)[]>;
  hDel(key: string, field: string): Promise<unknown>;
}

function recordOf(field: string | null): StoredRecord | undefined {
  if (field === null) return undefined;
  const colon = field.indexOf(':');
  return { version: Number(field.slice(0, colon)), value: field.slice(colon + 1) };
}

export class RedisStore implements RoomStore {
  readonly #redis: Commands;

  constructor(redis: Commands) {
    this.#redis = redis;
  }

  /** The hash also gets a field with no name, since Redis drops a hash whose last field is deleted. */
  async create(code: string, records: Readonly<Record<string, string>>, lifetime: number): Promise<boolean> {
    const fields = Object.entries(records).flatMap(([key, value]) => [key, `1:${value}`]);
    return (await this.#run(CREATE, [roomKey(code), ROOMS], Math.ceil(lifetime), ...fields)) === 1;
  }

  async read(code: string, keys: readonly string[]): Promise<(StoredRecord | undefined)[]> {
    return (await this.#redis.hmGet(roomKey(code), [...keys])).map(recordOf);
  }

  async write(code: string, key: string, value: string, version: number): Promise<boolean> {
    return (await this.#run(WRITE, [roomKey(code)], key, version, `${version + 1}:${value}`)) === 1;
  }

  async delete(code: string, key: string): Promise<void> {
    await this.#redis.hDel(roomKey(code), key);
  }

  async expire(code: string, lifetime: number): Promise<void> {
    await this.#run(EXPIRE, [roomKey(code), ROOMS], Math.ceil(lifetime));
  }

  async count(): Promise<number> {
    return Number(await this.#run(COUNT, [ROOMS]));
  }

  #run(script: string, keys: string[], ...values: (string | number)[]): Promise<unknown> {
    return this.#redis.eval(script, { keys, arguments: values.map(String) });
  }
}

export interface RedisConnection {
  readonly store: RoomStore;
  /** Carries Socket.IO's messages between the processes. */
  readonly adapter: ReturnType<typeof createAdapter>;
}

/** Rejects if Redis cannot be used now. Once connected it reconnects by itself, and `log` is told of each loss and return. */
export async function connectRedis(url: string, log: (line: string) => void): Promise<RedisConnection> {
  let hasConnected = false;
  let isLost = false;
  const redis = createClient({ url, RESP: 2, socket: { reconnectStrategy: () => hasConnected && RETRY_DELAY } });
  redis.on('error', () => {
    if (hasConnected && !isLost) log('The connection to Redis is lost. No move is answered until it is back.');
    isLost = true;
  });
  redis.on('ready', () => {
    if (isLost) log('The connection to Redis is back.');
    isLost = false;
  });
  await redis.connect();
  const trim = (): Promise<unknown> => redis.eval(TRIM, { keys: [STREAM], arguments: [String(STREAM_LIFETIME)] });
  await trim();
  hasConnected = true;
  // A failure is a lost connection, which is logged above, and the next turn trims what this one left.
  setInterval(() => void trim().catch(() => undefined), STREAM_LIFETIME / 6).unref();
  return {
    store: new RedisStore(redis),
    adapter: createAdapter(redis, { streamName: STREAM, channelPrefix: 'hangman', onlyPlaintext: true }),
  };
}
