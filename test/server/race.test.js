import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dealt, entry, race, serve, until } from '../support/race.js';

const words = ['giraffe', 'walrus', 'pelican'];

test('a race runs from the lobby to its end, with a late joiner, and right answers count most', async (t) => {
  const server = await serve(t, { address: 'http://127.0.0.1:1/' });
  assert.equal(await race.isRaceServer(server.url), true);
  assert.equal(await race.raceAddress(server.url), 'http://127.0.0.1:1/');
  const host = await server.host({ words, lives: 3, teams: 2, names: ['One', 'Two'], look: { title: 'Animals' } });
  const one = await server.join(host.code.toLowerCase(), ' one ');
  assert.deepEqual(await race.findRace(server.url, host.code), { look: { title: 'Animals' }, names: ['Two'], phase: 'lobby' });
  assert.deepEqual(await one.guess('a'), { outcome: 'over' });
  await host.start();
  const two = await server.join(host.code, 'Two');
  assert.equal(two.state.round.lives, 3);
  for (const [index, word] of (await dealt(server.store, host.code, 3)).entries()) {
    for (const wrong of ['x', 'z']) await one.guess(wrong);
    assert.deepEqual(await one.solve(word), { outcome: 'hit' });
    if (index) await two.solve(word);
    else for (const wrong of 'xzq') await two.guess(wrong);
    await Promise.all([one.next(), one.next(), two.next()]);
  }
  await until(() => host.state.phase === 'ended' && one.state.race.phase === 'ended');
  const [first, second] = host.state.players;
  assert.deepEqual([first.name, first.team, second.team], ['One', 0, 1]);
  assert.deepEqual(first.results, one.state.results);
  assert.deepEqual(
    second.results.map(({ won }) => won),
    [false, true, true],
  );
  assert.ok(first.points > second.points);
  await assert.rejects(server.join(host.code, 'Three'), { code: 'locked' });
});

test('a test goes at the pace of the host, and is marked at its end', async (t) => {
  const server = await serve(t);
  const host = await server.host({ words, test: true });
  const player = await server.join(host.code, 'One');
  await host.start();
  await until(() => player.state.number === 1);
  await player.solve(host.state.word.text);
  await player.next();
  assert.deepEqual([player.state.number, player.state.race.answered], [1, true]);
  await Promise.all([host.nextWord(), host.nextWord()]);
  assert.equal(host.state.number, 2);
  await host.nextWord();
  await until(() => player.state.number === 3);
  await player.solve('wrong');
  await player.solve(host.state.word.text);
  assert.deepEqual([player.state.results, player.state.finished, player.state.race.phase], [[], false, 'running']);
  await host.end();
  await until(() => player.state.finished);
  assert.deepEqual(
    player.state.results.map(({ won }) => won),
    [true, false, false],
  );
  assert.deepEqual(player.state.results[2].tries, ['wrong']);
  assert.deepEqual(host.state.players[0].results, player.state.results);
});

test('a move that is sent twice counts once, also to two servers at the same moment', async (t) => {
  const first = await serve(t);
  const second = await serve(t, { store: first.store });
  const host = await first.host({ words });
  await host.start();
  const sockets = [first.bare(), second.bare()];
  for (const { ask } of sockets) await ask('enter', entry(host.code, 'One'));
  const move = { kind: 'revealLetter', sequence: 1, number: 1 };
  for (const { value } of await Promise.all([...sockets, ...sockets].map(({ ask }) => ask('move', move))))
    assert.deepEqual([value.outcome, value.session.round.guesses.length], ['hit', 1]);
  await until(() => host.state.players.length === 1);
});

test('the host and a player go on by themselves with another server, and a move made meanwhile counts', async (t) => {
  const first = await serve(t);
  const host = await first.host({ words, lives: 6 });
  const player = await first.join(host.code, 'One');
  await host.start();
  await player.guess('x');
  await first.close();
  await until(() => !player.state.race.online && !host.state.online);
  const move = player.guess('z');
  await serve(t, { store: first.store, port: first.port });
  assert.deepEqual(await move, { outcome: 'miss' });
  assert.deepEqual([player.state.round.lives, player.state.race.online], [4, true]);
  await until(() => host.state.online && host.state.players[0].connected);
});

test('a second tab takes over, at the same word and lives, with its picture', async (t) => {
  const server = await serve(t);
  const host = await server.host({ words: [{ text: 'walrus', image: 'data:image/png;base64,AAAA' }] });
  await host.start();
  const first = await server.join(host.code, 'One');
  await first.guess('x');
  const second = await server.join(host.code, { token: first.token });
  assert.deepEqual(second.state.round, first.state.round);
  assert.equal(first.state.round.image, 'data:image/png;base64,AAAA');
  assert.deepEqual(await first.guess('z'), { outcome: 'over' });
  assert.equal(first.state.race.closed, 'replaced');
  await second.guess('q');
  assert.equal(second.state.round.lives, 5);
  assert.equal((await server.host({ token: host.token })).state.players[0].name, 'One');
});

test('the host lets a pupil back in, or refuses', async (t) => {
  const server = await serve(t);
  const host = await server.host({ words });
  const lost = await server.join(host.code, 'One');
  await host.start();
  await lost.guess('x');
  await host.lock(true);
  await assert.rejects(server.join(host.code, 'ONE'), { code: 'name-taken' });
  const ask = async (isAllowed) => {
    const answer = server.join(host.code, { name: 'One', askHost: true }).catch((error) => error);
    await until(() => host.state.waiting.length);
    await assert.rejects(server.join(host.code, { name: 'One', askHost: true }), { code: 'refused' });
    await host.admit(host.state.waiting[0], isAllowed);
    return answer;
  };
  assert.equal((await ask(false)).code, 'refused');
  assert.equal(lost.state.race.closed, undefined);
  assert.equal((await ask(true)).state.round.lives, 6);
  assert.equal(lost.state.race.closed, 'replaced');
  await assert.rejects(server.join(host.code, { token: lost.token }), { code: 'bad-token' });
});

test('a removed player can join again unless the room is locked', async (t) => {
  const server = await serve(t);
  const host = await server.host({ words });
  const player = await server.join(host.code, 'One');
  await host.lock(true);
  await host.remove(host.state.players[0].id);
  await until(() => player.state.race.closed === 'removed');
  await assert.rejects(server.join(host.code, { token: player.token }), { code: 'bad-token' });
  await assert.rejects(server.join(host.code, 'One'), { code: 'locked' });
  await host.lock(false);
  assert.equal((await server.join(host.code, 'One')).state.race.name, 'One');
});

test('the clock runs on the server, also for a player who has gone', async (t) => {
  const server = await serve(t);
  const host = await server.host({ words: ['walrus'], timeLimit: 0.3 });
  const [present, gone] = [await server.join(host.code, 'One'), await server.join(host.code, 'Two')];
  gone.close();
  await host.start();
  await until(() => present.state.round?.lostBy === 'time' && host.state.phase === 'ended');
  assert.equal(host.state.players[1].results[0].won, false);
});

test('the client polls where WebSockets are blocked', async (t) => {
  const server = await serve(t);
  server.http.removeAllListeners('upgrade').on('upgrade', (_, socket) => socket.destroy());
  const host = await server.host({ words });
  const player = await server.join(host.code, 'One');
  await host.start();
  assert.deepEqual(await player.guess('a'), { outcome: 'hit' });
  assert.deepEqual(
    [...server.io.sockets.sockets.values()].map(({ conn }) => conn.transport.name),
    ['polling', 'polling'],
  );
});
