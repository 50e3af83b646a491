import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { after, before, describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { hostRace, joinRace } from 'hangman-elements-server/client';
import { createClient } from 'redis';
import which from 'which';
import { RedisStore } from '../../server/src/redis-store.ts';
import { MemoryStore } from '../../server/src/store.ts';
import { killAll, startProgram, startRedis } from '../support/processes.js';

const isInstalled = which.sync('redis-server', { nothrow: true });
const skip = !isInstalled && !process.env.CI && 'redis-server is not installed, so rooms in Redis are not tested';

async function until(condition) {
  for (let tries = 0; !(await condition()); tries++) {
    assert.ok(tries < 3000, `Never came true: ${condition}`);
    await sleep(10);
  }
}

/** Passes connections on to `target`, as a load balancer does. While `dropsReplies`, nothing comes back on those that are open. */
async function balancer(t, target) {
  const self = { target, dropsReplies: false };
  const server = createServer((client) => {
    const upstream = connect(new URL(self.target).port, '127.0.0.1');
    client.pipe(upstream);
    upstream.on('data', (data) => self.dropsReplies || client.write(data));
    for (const socket of [client, upstream])
      socket.on('error', () => socket.destroy()).on('close', () => [client, upstream].forEach((each) => each.destroy()));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.after(() => server.close());
  return Object.assign(self, { url: `http://127.0.0.1:${server.address().port}/` });
}

describe('with Redis', { skip }, () => {
  let redis, client;
  before(async () => {
    redis = await startRedis();
    client = await createClient({ url: redis.url }).connect();
  });
  after(() => {
    client?.destroy();
    killAll();
  });

  for (const [name, open] of Object.entries({ memory: () => new MemoryStore(), Redis: () => new RedisStore(client) })) {
    test(`the store in ${name} takes one write of each version, and forgets a room that expires`, async () => {
      const store = open();
      assert.equal(await store.create('A', { room: 'a:é' }, 600_000), true);
      assert.equal(await store.create('A', { room: 'other' }, 600_000), false);
      assert.deepEqual(await store.read('A', ['none', 'room']), [undefined, { version: 1, value: 'a:é' }]);
      assert.deepEqual(await Promise.all(['x', 'y'].map((value) => store.write('A', 'room', value, 1))), [true, false]);
      assert.deepEqual(await store.read('A', ['room']), [{ version: 2, value: 'x' }]);
      await store.delete('A', 'room');
      assert.equal(await store.write('A', 'room', 'z', 2), false);
      assert.equal(await store.write('A', 'room', 'z', 0), true);
      assert.equal(await store.count(), 1);

      await store.expire('A', 1);
      await until(async () => (await store.count()) === 0 && !(await store.read('A', ['room']))[0]);
      assert.equal(await store.write('A', 'room', 'z', 0), false);
      await store.expire('A', 600_000);
      assert.equal(await store.count(), 0);
    });
  }

  test('one of two processes is killed in mid-race, and no move is lost or doubled', async (t) => {
    const [doomed, survivor] = await Promise.all([1, 2].map(() => startProgram(['--redis', redis.url])));
    const front = await balancer(t, doomed.url);
    const closing = (each) => (t.after(() => each.close()), each);
    const host = closing(await hostRace(front.url, { words: ['otter'], lives: 12 }));
    const join = async (url, name) => closing(await joinRace(url, host.code, { name }));
    const players = [await join(front.url, 'Unanswered'), await join(front.url, 'Unsent'), await join(survivor.url, 'Elsewhere')];
    const [unanswered, unsent, elsewhere] = players;
    await host.start();
    await until(() => players.every(({ state }) => state.round));
    await Promise.all(players.map((player) => player.guess('t')));

    // The worst moment: a move is stored, and its reply never arrives.
    const stored = async () => Object.values(await client.hGetAll(`hangman:room:${host.code}`)).join();
    front.dropsReplies = true;
    const moves = [unanswered.solve('zebra')];
    await until(async () => /zebra/i.test(await stored()));
    await doomed.kill();
    moves.push(unsent.solve('zebra'), elsewhere.solve('zebra'));
    Object.assign(front, { target: survivor.url, dropsReplies: false });

    const outcomes = (await Promise.all(moves)).map(({ outcome }) => outcome);
    assert.deepEqual(outcomes, ['miss', 'miss', 'miss']);
    for (const { state } of players) {
      assert.equal(state.round.guesses.length, 2);
      assert.equal(state.round.lives, 11);
    }
    for (const letter of 'oer') await Promise.all(players.map((player) => player.guess(letter)));
    await until(() => host.state.online && host.state.players.every(({ results }) => results.length));
    const results = host.state.players.map(({ name, results }) => [name, results.map(({ won, misses }) => ({ won, misses }))]);
    const once = [{ won: true, misses: 1 }];
    assert.deepEqual(Object.fromEntries(results), { Unanswered: once, Unsent: once, Elsewhere: once });
    assert.doesNotMatch(doomed.output() + survivor.output(), /Unanswered|Unsent|Elsewhere|zebra/);
  });
});
