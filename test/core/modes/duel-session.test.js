import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { DuelSession } from '../../../src/core/modes/duel-session.ts';
import { entrantFor, isSameName } from '../../../src/core/modes/entrants.ts';
import { checkResult } from '../../../src/core/scores/check-result.ts';
import { Solver, WordList } from '../../../src/index.ts';
import { latinWord } from '../../support/checks.js';

const PLAYERS = [{ name: 'Ada' }, { name: 'Bo', playerId: 'bo' }];
const solver = new Solver(['zebra', 'horse', 'otter']);
const tableOf = (word) => ({ source: new WordList([word]), locale: 'en' });
const copy = (session) => JSON.parse(JSON.stringify(session.save()));

function logged(session, lines = []) {
  session.onResult = (line) => lines.push(checkResult(line));
  return lines;
}

async function begin(word, terms) {
  const session = DuelSession.create(tableOf(word), { players: PLAYERS, ...terms });
  await session.next();
  return session;
}

test('however a duel is reloaded or left, each human has one line, or none if no human moved', async () => {
  const steps = fc.array(fc.oneof(fc.stringMatching(/^[a-z]$/), fc.constant('reload')), { maxLength: 20 });
  const computers = fc.constantFrom(undefined, 'easy', 'hard');
  const property = fc.asyncProperty(latinWord, steps, computers, async (word, steps, computer) => {
    let session = await begin(word, { lives: 3, computer });
    const lines = logged(session);
    for (const step of steps) {
      const before = session.duel.state;
      if (step === 'reload') {
        session = DuelSession.open(tableOf(word), copy(session));
        logged(session, lines);
        assert.deepEqual(session.duel.state, before);
      } else session.play('guess', step);
      session.moveComputer(solver);
      assert.equal(session.isComputersTurn, false);
      assert.deepEqual(session.state.round, session.duel.state.round);
    }
    const { winner, round } = session.duel.state;
    const { id } = session.label;
    session.quit();
    const humans = computer ? [0] : [0, 1];
    assert.deepEqual(
      lines.map(({ id, name, playerId, outcome }) => [id, name, playerId, outcome]),
      (round.guesses.length ? humans : []).map((side) => {
        const { name, playerId } = PLAYERS[side];
        return [`${id}-${side}`, name, playerId, side === winner ? 'won' : 'lost'];
      }),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test('a duel that is broken off has no winner, and everyone keeps their lives', async () => {
  const session = await begin('zebra', { lives: 2 });
  session.play('guess', 'x');
  session.quit();
  const { round, players, turn, winner } = session.duel.state;
  assert.deepEqual([round.status, players.map(({ lives }) => lives), turn, winner], ['lost', [1, 2], 0, undefined]);
});

test("a rematch swaps the start, the computer's turn locks the board, and its opening commits nobody", async () => {
  const session = await begin('zebra', { computer: 'easy' });
  session.play('solve', 'zebra');
  await session.next();
  const lines = logged(session);
  session.play('guess', 'z');
  assert.deepEqual([session.isComputersTurn, session.state.round.guesses], [true, []]);
  const otherTab = DuelSession.open(tableOf('zebra'), copy(session));
  for (const tab of [session, otherTab]) tab.moveComputer(solver);
  assert.equal(session.state.round.guesses[0].text, otherTab.state.round.guesses[0].text);
  assert.equal(session.atStake, undefined);
  session.quit();
  assert.deepEqual(lines, []);
});

test('a name is the same in any letter case, and credits the player who has it', () => {
  assert.deepEqual([isSameName('Ада', 'АДА'), isSameName('Zoe', 'Zoé')], [true, false]);
  const known = [{ id: 'ada', name: 'Ada' }];
  assert.deepEqual([entrantFor('ADA', known), entrantFor('Bo', known)], [{ name: 'Ada', playerId: 'ada' }, { name: 'Bo' }]);
});

test('version 1 of a stored duel opens, but not with other words or a damaged setup', async () => {
  const saved = JSON.parse(readFileSync(new URL('../../fixtures/saved-duel-v1.json', import.meta.url)));
  const session = DuelSession.open(tableOf('zebra'), saved);
  assert.deepEqual([session.isComputersTurn, session.duel.state.players[0]], [true, { name: 'Ada', lives: 2 }]);
  assert.throws(() => DuelSession.open(tableOf('horse'), saved));
  for (const damage of [{ version: 2 }, { id: 1 }, { players: [{}, {}] }, { players: 'AB' }, { lives: 0 }, { computer: 'x' }])
    assert.throws(() => DuelSession.open(tableOf('zebra'), { ...saved, setup: { ...saved.setup, ...damage } }));
  const another = await begin('zebra');
  assert.throws(() => another.resume(saved));
});

test('the computer makes no move in a paused duel', async () => {
  const session = await begin('zebra', { computer: 'hard' });
  session.play('guess', 'z');
  const resume = session.pause();
  session.moveComputer(solver);
  assert.equal(session.isComputersTurn, true);
  resume();
  session.moveComputer(solver);
  assert.equal(session.duel.state.winner, 1);
});

test('a duel that runs out of time has no winner, whoever holds the turn, and an untouched one is not logged', async () => {
  for (const moves of ['', 'z', 'zq']) {
    let time = 0;
    const session = DuelSession.create({ ...tableOf('zebra'), timeLimit: 30, now: () => time }, { players: PLAYERS });
    await session.next();
    const lines = logged(session);
    for (const letter of moves) session.play('guess', letter);
    time = 30_000;
    session.play('solve', 'zebra');
    assert.equal(session.state.round.lostBy, 'time');
    assert.equal(session.duel.state.winner, undefined);
    assert.deepEqual(
      lines.map(({ outcome }) => outcome),
      moves ? ['lost', 'lost'] : [],
    );
  }
});

test('a duel that a player loses by their last life says so', async () => {
  const session = await begin('zebra', { lives: 1 });
  session.play('guess', 'q');
  assert.equal(session.state.round.lostBy, 'lives');
});

test("a given letter costs no turn and no life, is in nobody's line, and waits for the computer", async () => {
  const session = await begin('zebra', { computer: 'hard' });
  const lines = logged(session);
  const { turn, players } = session.duel.state;
  session.play('revealLetter');
  assert.equal(session.game.state.guesses.length, 1);
  assert.deepEqual([session.duel.state.turn, session.duel.state.players], [turn, players]);
  session.play('guess', 'q');
  session.play('revealLetter');
  assert.equal(session.game.state.guesses.length, 2);
  session.quit();
  assert.deepEqual(
    lines.map(({ guesses }) => guesses.map(({ text }) => text)),
    [['q']],
  );
});

test('a save is taken up only under the same rules', async () => {
  const saved = copy(await begin('zebra'));
  const open = (rules) => DuelSession.open({ ...tableOf('zebra'), ...rules }, saved);
  assert.ok(open({ accents: 'loose', timeLimit: undefined }).duel);
  assert.throws(() => open({ timeLimit: 30 }), /mark/);
  assert.throws(() => open({ accents: 'strict' }), /mark/);
});

test('the clock waits for the computer, also after a reload, and runs for the player', async () => {
  let time = 0;
  const table = { ...tableOf('quizzical'), timeLimit: 30, now: () => time };
  const first = DuelSession.create(table, { players: PLAYERS, computer: 'hard' });
  await first.next();
  time += 5000;
  first.play('guess', 'q');
  time += 60_000;
  const session = DuelSession.open(table, copy(first));
  time += 60_000;
  session.moveComputer(solver);
  assert.deepEqual([session.state.round.guesses.length, session.game.checkTime()], [2, 25]);
  time += 5000;
  assert.equal(session.game.checkTime(), 20);
});
