import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dealt, entry, race, serve, until } from '../support/race.js';

const words = ['giraffe', 'walrus', 'pelican'];

for (const activity of ['guess', 'spell', 'tiles'])
  test(`in ${activity}, a player hears no word that she has not finished, and nothing that another wrote`, async (t) => {
    const server = await serve(t);
    const list = words.map((text) => ({ text, id: text, hint: `A ${text} is one`, image: `pictures/${text}.png` }));
    const host = await server.host({ words: list, activity });
    const [first, ...later] = await dealt(server.store, host.code, 3);
    const { ask, heard } = server.bare();
    await ask('enter', entry(host.code, 'One'));
    const other = await server.join(host.code, 'Two');
    await host.start();
    const wrong = 'q'.repeat(first.length);
    await other.solve(wrong);
    await other.solve(first);
    await ask('move', { kind: 'next', sequence: 1, number: 1 });
    assert.doesNotMatch(JSON.stringify(heard), new RegExp([...words, wrong].join('|')));
    await ask('move', { kind: 'solve', text: first, sequence: 2, number: 1 });
    await ask('move', { kind: 'next', sequence: 3, number: 1 });
    await host.end();
    await ask('move', { kind: 'refresh', sequence: 4, number: 0 });
    assert.match(JSON.stringify(heard), new RegExp(first));
    assert.doesNotMatch(JSON.stringify(heard), new RegExp([...later, wrong].join('|')));
    assert.deepEqual(host.state.players[1].results[0].tries, [wrong, first]);
  });

test('a picture is sent only if its address does not spell its word', async (t) => {
  const server = await serve(t);
  const shown = async (word) => {
    const host = await server.host({ words: [word] });
    await host.start();
    return (await server.join(host.code, 'One')).state.round.image;
  };
  assert.equal(await shown({ text: 'cat', hint: 'A pet', image: 'education/1.png' }), 'education/1.png');
  assert.equal(await shown({ text: 'café noir', hint: 'A drink', image: 'Caf%C3%A9_noir.png' }), undefined);
  for (const image of ['cat.png', 'show?a=1&name=Cat', '100%/c%61t.png'])
    assert.equal(await shown({ text: 'cat', image }), undefined, image);
});

test('a word to spell whose only clue would give it away is refused, unless the host says it', async (t) => {
  const server = await serve(t);
  const dictation = { test: true, look: { dictated: true } };
  for (const [clue, options] of [
    [{ image: 'cat.png' }, { activity: 'spell' }],
    [{ image: 'cat.png' }, { test: true }],
    [{ audio: 'cat.mp3' }, dictation],
  ])
    await assert.rejects(server.host({ words: [{ text: 'cat', ...clue }], ...options }), { code: 'no-clue' });
  const host = await server.host({ words: [{ text: 'cat', image: 'cat.png' }], ...dictation });
  await host.start();
  assert.doesNotMatch(JSON.stringify((await server.join(host.code, 'One')).state), /cat\b/);
});

test('in a test, a right and a wrong answer get the same messages', async (t) => {
  const server = await serve(t);
  const hear = async (text) => {
    const host = await server.host({ words: ['walrus'], test: true });
    const { ask, heard } = server.bare();
    await host.start();
    await ask('enter', entry(host.code, 'One'));
    const moves = [['guess', 'w'], ['revealLetter'], ['solve', text], ['solve', 'walrus'], ['next'], ['refresh']];
    for (const [index, [kind, text]] of moves.entries()) await ask('move', { kind, text, sequence: index + 1, number: 1 });
    return JSON.stringify(heard);
  };
  const right = await hear('walrus');
  assert.equal(right, await hear('wallrus'));
  assert.match(right, /"answered":true/);
  assert.doesNotMatch(right, /walrus/);
});

test("only the host's token commands, and a malformed message is refused", async (t) => {
  const server = await serve(t);
  const host = await server.host({ words });
  const { ask } = server.bare();
  assert.equal((await ask('move', { kind: 'next', sequence: 1, number: 1 })).error, 'bad-token');
  await ask('enter', entry(host.code, 'One'));
  assert.equal((await ask('command', { kind: 'start', number: 0 })).error, 'bad-token');
  await assert.rejects(server.host({ token: `${host.code}.${'1'.repeat(32)}` }), { code: 'bad-token' });
  await assert.rejects(server.join(host.code, { token: host.token }), { code: 'bad-token' });
  for (const event of ['create', 'find', 'host', 'enter', 'move', 'unknown'])
    for (const message of [null, 7, [], { code: {} }]) assert.equal((await ask(event, message)).error, 'invalid');
  for (const options of [{ words: [] }, { words, lives: 0 }, { words, query: { minLength: 50 } }])
    await assert.rejects(server.host(options), { code: 'invalid' });
  await assert.rejects(server.join(host.code, ' \u200b '), { code: 'invalid' });
  assert.equal((await server.join(host.code, '<b>Two</b>')).state.race.name, '<b>Two</b>');
});

test('past a limit, the refusal says which kind', async (t) => {
  const server = await serve(t, { limits: { rooms: 1, players: 2, messageBurst: 5, messagesPerSecond: 0.01 } });
  const { LIMITS } = race;
  for (const options of [
    { words: Array(LIMITS.words + 1).fill('cat') },
    { words, rounds: LIMITS.rounds + 1 },
    { words: [{ text: 'cat', image: 'a'.repeat(LIMITS.messageBytes) }] },
  ])
    await assert.rejects(server.host(options), { code: 'too-large' });
  const host = await server.host({ words });
  await assert.rejects(server.host({ words }), { code: 'full' });
  const joins = await Promise.allSettled(['One', 'Two', 'Three'].map((name) => server.join(host.code, name)));
  assert.deepEqual(
    joins.flatMap(({ reason }) => reason?.code ?? []),
    ['full'],
  );
  const { ask } = server.bare();
  const replies = await Promise.all(Array.from({ length: 6 }, () => ask('about', {})));
  assert.deepEqual(
    replies.flatMap(({ error }) => error ?? []),
    ['too-fast'],
  );
});

test('after wrong codes, codes from that address wait, but moves do not and the class still gets in', async (t) => {
  const server = await serve(t, { limits: { wrongCodesPerMinute: 2 } });
  const host = await server.host({ words });
  const player = await server.join(host.code, 'One');
  const { ask } = server.bare();
  for (const code of ['A', 'E']) assert.equal((await ask('find', { code })).error, 'no-room');
  let isAnswered = false;
  const guess = ask('find', { code: 'I' }).then(() => (isAnswered = true));
  await host.start();
  await player.guess('a');
  assert.equal(isAnswered, false);
  assert.equal((await server.join(host.code, 'Two')).state.number, 1);
  await guess;
});

test('a room expires with all that it holds', async (t) => {
  const server = await serve(t, { limits: { roomLifetimeMs: 1500 } });
  const host = await server.host({ words });
  const player = await server.join(host.code, 'One');
  await until(() => player.state.race.closed === 'expired' && !host.state.online);
  await assert.rejects(race.findRace(server.url, host.code), { code: 'no-room' });
  assert.equal(await server.store.count(), 0);
});

test('the host gets one update for many moves', async (t) => {
  const server = await serve(t);
  const host = await server.host({ words: ['walrus'] });
  const players = await Promise.all(Array.from({ length: 30 }, (_, index) => server.join(host.code, `Player ${index}`)));
  await host.start();
  let updates = 0;
  host.subscribe(() => updates++);
  await Promise.all(players.map((player) => player.solve('walrus')));
  await until(() => host.state.phase === 'ended');
  assert.ok(updates < 10, `${updates} updates`);
  assert.equal(host.state.players.filter(({ results }) => results[0].won).length, 30);
});

test('a name on the class list is one pupil, however her keyboard types it', async (t) => {
  const server = await serve(t);
  const host = await server.host({ words, names: ['İrem O’Neil'] });
  assert.equal((await server.join(host.code, "irem o'neil")).state.race.name, 'İrem O’Neil');
  await assert.rejects(server.join(host.code, "İREM  O'NEIL"), { code: 'name-taken' });
});
