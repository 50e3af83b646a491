import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';

/** Serves /list?text=…, with `delay` (ms), `status`, `latin1`, `failOnce` (a key) or `stall` (half of a big file, then nothing). */
export function listServer() {
  const failed = new Set();
  return async (context, next) => {
    if (context.path !== '/list') return next();
    const { text = '', delay = 0, status = 200, latin1, failOnce, stall } = context.query;
    await sleep(Number(delay));
    context.set('cache-control', 'no-store');
    context.type = 'application/octet-stream';
    context.body = stall ? new PassThrough() : Buffer.from(text, latin1 ? 'latin1' : 'utf8');
    context.status = failOnce && !failed.has(failOnce) ? 503 : Number(status);
    failed.add(failOnce);
    if (stall) {
      context.length = 2e6;
      context.body.write('word\n'.repeat(2e5));
    }
  };
}
