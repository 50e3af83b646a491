import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { isRaceServer, raceAddress } from 'hangman-elements-server/client';
import { readOptions } from '../../server/src/options.ts';
import { freePort, killAll, startProgram } from '../support/processes.js';

after(killAll);

test('the program serves the site and the race on loopback, and says when its port is taken', async () => {
  const { url } = await startProgram();
  assert.equal(new URL(url).hostname, '127.0.0.1');
  assert.match(await (await fetch(url)).text(), /<hangman-game/);
  assert.equal((await fetch(`${url}missing.html`)).status, 404);
  assert.equal(await isRaceServer(url), true);
  assert.equal(await raceAddress(url), undefined);
  await assert.rejects(startProgram(['--port', new URL(url).port]), /code 1: Port \d+ is in use.*\n$/);
});

test('a Redis that does not answer stops the program, and its password is not printed', async () => {
  await assert.rejects(startProgram(['--redis', `redis://:secret@127.0.0.1:${await freePort()}`]), ({ message }) => {
    assert.match(message, /code 1: Redis at 127\.0\.0\.1:\d+ cannot be used/);
    return !message.includes('secret');
  });
});

test('options are checked', () => {
  assert.equal(readOptions([], '81').port, 81);
  assert.equal(readOptions(['--port', '0'], '81').port, 0);
  for (const port of ['', 'eighty', '65536', '1.5']) assert.throws(() => readOptions(['--port', port]), /from 0 to 65535/);
  assert.throws(() => readOptions(['--host', '']), /needs an address/);
  assert.throws(() => readOptions(['--redis', '127.0.0.1:6379']), /starts with redis:/);
  assert.throws(() => readOptions(['--prot', '80']), /Unknown option/);
});
