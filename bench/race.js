// Loads the race's server with classes that play, beside a bare Socket.IO echo, all on loopback. It takes about a minute.
//   npm run bench:race                     30, 300 and 1,500 players
//   npm run bench:race -- 3000 --redis     other counts, up to 6,000, and with a redis-server that it starts
import { once } from 'node:events';
import { availableParallelism, loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { hostRace, joinRace } from 'hangman-elements-server/client';
import { io } from 'socket.io-client';
import { PROGRAM, startProgram, startRedis } from '../test/support/processes.js';
import { report } from './measure.js';

const CLASS_SIZE = 30;
const MOST_PLAYERS = 6000;
const WARM_SECONDS = 2;
const SECONDS = 5;
const WORDS = 'otter heron badger falcon rabbit spider turtle walrus beaver donkey'.split(' ');
const LETTERS = 'eratonilsdubhcfpwky';

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

/** Each kind of class gives a function for each player's next move, and one that closes it. */
async function echoClass(url) {
  const sockets = await times(CLASS_SIZE, async () => {
    const socket = io(url, { forceNew: true, transports: ['websocket'] });
    await once(socket, 'connect');
    return socket;
  });
  return {
    moves: sockets.map((socket) => () => socket.emitWithAck('echo', { letter: 'e' })),
    close: () => sockets.forEach((socket) => socket.close()),
  };
}

async function raceClass(url, onUpdate) {
  const host = await hostRace(url, { words: WORDS, lives: 6 });
  const players = await times(CLASS_SIZE, (index) => joinRace(url, host.code, { name: `Player ${index}` }));
  await host.start();
  while (!players.every(({ state }) => state.round)) await sleep(5);
  host.subscribe(onUpdate);
  const moveOf = (player, index) => {
    let turn = index;
    const guess = () => player.guess(LETTERS[turn++ % LETTERS.length]);
    // A third try the whole word on each third move, so that words end within the run.
    const solves = () => index % 3 === 0 && player.state.round.guesses.length >= 2;
    const solve = () => player.solve(WORDS[turn++ % WORDS.length]);
    return () => (player.state.round.status !== 'playing' ? player.next() : solves() ? solve() : guess());
  };
  return { moves: players.map(moveOf), close: () => [host, ...players].forEach((client) => client.close()) };
}

/** Each player moves once a second, at her own moment in it. Gives the time of each reply. */
async function play(moves, seconds) {
  const start = performance.now();
  const replies = [];
  await times(moves.length, async (index) => {
    const offset = (index * 0.618) % 1;
    for (let second = 0; second < seconds; second++) {
      await sleep(Math.max(0, start + (second + offset) * 1000 - performance.now()));
      const sent = performance.now();
      await moves[index]();
      replies.push(performance.now() - sent);
    }
  });
  return replies.sort((a, b) => a - b);
}

async function measure(program, args, openClass, players) {
  const node = ['--expose-gc', '--import', new URL('race-probe.js', import.meta.url).href];
  const server = await startProgram(args, { program, node, stdio: ['ignore', 'pipe', 'pipe', 'ipc'] });
  const ask = async (question) => {
    server.child.send(question);
    return (await once(server.child, 'message'))[0];
  };
  const idle = await ask('memory');
  let updates = 0;
  const classes = [];
  while (classes.length * CLASS_SIZE < players) classes.push(await openClass(server.url, () => updates++));
  const moves = classes.flatMap((each) => each.moves);
  await play(moves, WARM_SECONDS);
  const before = { processor: await ask('processor'), updates, time: performance.now() };
  const replies = await play(moves, SECONDS);
  const figures = {
    p95: replies[Math.floor(replies.length * 0.95)],
    updates: ((updates - before.updates) / classes.length / (performance.now() - before.time)) * 1000,
    processor: ((await ask('processor')) - before.processor) / replies.length,
    memory: ((await ask('memory')) - idle) / moves.length / 1000,
  };
  for (const { close } of classes) close();
  await server.kill();
  return figures;
}

const { values, positionals } = parseArgs({ options: { redis: { type: 'boolean' } }, allowPositionals: true });
const counts = positionals.length ? positionals.map(Number) : [30, 300, 1500];
if (!counts.every((count) => count > 0 && count <= MOST_PLAYERS)) throw new Error(`Give counts from 1 to ${MOST_PLAYERS}.`);
setTimeout(() => {
  console.error('Stopped: the server or this machine could not keep up.');
  process.exit(1);
}, counts.length * 60_000).unref();

const redis = values.redis ? await startRedis() : undefined;
let earlier;
for (const count of counts) {
  const echo = await measure(fileURLToPath(new URL('race-echo.js', import.meta.url)), [], echoClass, count);
  const race = await measure(PROGRAM, redis ? ['--redis', redis.url] : [], raceClass, count);
  console.log(`\n${count} players, at a load of ${loadavg()[0].toFixed(1)} on ${availableParallelism()} cores`);
  const note = `${race.p95.toFixed(1)} ms against ${echo.p95.toFixed(1)} ms`;
  report("95th percentile from move to reply, against the echo's", race.p95 / echo.p95, { atMost: 3, note });
  report('kB held for each player', race.memory, { atMost: earlier && Math.ceil(earlier.memory) });
  report('Updates of a projector each second', race.updates, { atMost: 5 });
  report("The server's processor time for each move, in ms", race.processor, {
    note: `the echo's is ${echo.processor.toFixed(2)}`,
  });
  earlier = race;
}
await redis?.kill();
