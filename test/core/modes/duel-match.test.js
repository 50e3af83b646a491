import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { DuelMatch } from '../../../src/core/modes/duel-match.ts';
import { entrantFor } from '../../../src/core/modes/entrants.ts';
import { checkResult } from '../../../src/core/scores/check-result.ts';
import { Solver, WordList } from '../../../src/index.ts';
import { latinWord } from '../../support/checks.js';

const PLAYERS = [{ name: 'Ada' }, { name: 'Bo', playerId: 'bo' }];
const solver = new Solver(['zebra', 'horse', 'otter']);
const optionsOf = (word) => ({ source: new WordList([word]), locale: 'en' });
const copy = (match) => JSON.parse(JSON.stringify(match.session.save()));

function logged(match, lines = []) {
  match.onResult = (line) => lines.push(checkResult(line));
  return lines;
}

async function begin(word, terms) {
  const match = DuelMatch.create(optionsOf(word), { players: PLAYERS, ...terms });
  await match.session.next();
  return match;
}

test('however a duel is reloaded or left, each human has one line, or none if no human moved', async () => {
  const steps = fc.array(fc.oneof(fc.stringMatching(/^[a-z]$/), fc.constant('reload')), { maxLength: 20 });
  const computers = fc.constantFrom(undefined, 'easy', 'hard');
  const property = fc.asyncProperty(latinWord, steps, computers, async (word, steps, computer) => {
    let match = await begin(word, { lives: 3, computer });
    const lines = logged(match);
    for (const step of steps) {
      const before = match.duel.state;
      if (step === 'reload') {
        match = DuelMatch.open(optionsOf(word), copy(match));
        logged(match, lines);
        assert.deepEqual(match.duel.state, before);
      } else match.session.guess(step);
      match.moveComputer(solver);
      assert.equal(match.isComputersTurn, false);
      assert.deepEqual(match.session.state.round, match.duel.state.round);
    }
    const { winner, round } = match.duel.state;
    const { id } = match.session.label;
    match.quit();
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
  const match = await begin('zebra', { lives: 2 });
  match.session.guess('x');
  match.quit();
  const { round, players, turn, winner } = match.duel.state;
  assert.deepEqual([round.status, players.map(({ lives }) => lives), turn, winner], ['lost', [1, 2], 0, undefined]);
});

test("a rematch swaps the start, the computer's turn locks the board, and its opening commits nobody", async () => {
  const match = await begin('zebra', { computer: 'easy' });
  match.session.solve('zebra');
  await match.session.next();
  const lines = logged(match);
  match.session.guess('z');
  assert.deepEqual([match.isComputersTurn, match.session.state.round.guesses], [true, []]);
  const otherTab = DuelMatch.open(optionsOf('zebra'), copy(match));
  for (const tab of [match, otherTab]) tab.moveComputer(solver);
  assert.equal(match.session.state.round.guesses[0].text, otherTab.session.state.round.guesses[0].text);
  assert.equal(match.atStake, undefined);
  match.quit();
  assert.deepEqual(lines, []);
});

test('a name is the same in any letter case, and credits the player who has it', () => {
  const known = [{ id: 'ada', name: 'Ada' }];
  assert.deepEqual([entrantFor('ADA', known), entrantFor('Bo', known)], [{ name: 'Ada', playerId: 'ada' }, { name: 'Bo' }]);
});

test('version 1 of a stored duel opens, but not with other words or a damaged setup', async () => {
  const saved = JSON.parse(readFileSync(new URL('../../fixtures/saved-duel-v1.json', import.meta.url)));
  const match = DuelMatch.open(optionsOf('zebra'), saved);
  assert.deepEqual([match.isComputersTurn, match.duel.state.players[0]], [true, { name: 'Ada', lives: 2 }]);
  assert.throws(() => DuelMatch.open(optionsOf('horse'), saved));
  for (const damage of [{ version: 2 }, { id: 1 }, { players: [{}, {}] }, { players: 'AB' }, { lives: 0 }, { computer: 'x' }])
    assert.throws(() => DuelMatch.open(optionsOf('zebra'), { ...saved, setup: { ...saved.setup, ...damage } }));
  const another = await begin('zebra');
  assert.throws(() => another.session.resume(saved));
});

test('the computer makes no move in a paused duel', async () => {
  const match = await begin('zebra', { computer: 'hard' });
  match.session.guess('z');
  const resume = match.session.pause();
  match.moveComputer(solver);
  assert.equal(match.isComputersTurn, true);
  resume();
  match.moveComputer(solver);
  assert.equal(match.duel.state.winner, 1);
});

test('a duel that runs out of time has no winner, whoever holds the turn, and an untouched one is not logged', async () => {
  for (const moves of ['', 'z', 'zq']) {
    let time = 0;
    const match = DuelMatch.create({ ...optionsOf('zebra'), timeLimit: 30, now: () => time }, { players: PLAYERS });
    await match.session.next();
    const lines = logged(match);
    for (const letter of moves) match.session.guess(letter);
    time = 30_000;
    match.session.solve('zebra');
    assert.equal(match.session.state.round.lostBy, 'time');
    assert.equal(match.duel.state.winner, undefined);
    assert.deepEqual(
      lines.map(({ outcome }) => outcome),
      moves ? ['lost', 'lost'] : [],
    );
  }
});

test('a duel that a player loses by their last life says so', async () => {
  const match = await begin('zebra', { lives: 1 });
  match.session.guess('q');
  assert.equal(match.session.state.round.lostBy, 'lives');
});

test("a given letter costs no turn and no life, is in nobody's line, and waits for the computer", async () => {
  const match = await begin('zebra', { computer: 'hard' });
  const lines = logged(match);
  const { turn, players } = match.duel.state;
  match.session.revealLetter();
  assert.equal(match.session.game.state.guesses.length, 1);
  assert.deepEqual([match.duel.state.turn, match.duel.state.players], [turn, players]);
  match.session.guess('q');
  match.session.revealLetter();
  assert.equal(match.session.game.state.guesses.length, 2);
  match.quit();
  assert.deepEqual(
    lines.map(({ guesses }) => guesses.map(({ text }) => text)),
    [['q']],
  );
});

test('a save is taken up only under the same rules', async () => {
  const saved = copy(await begin('zebra'));
  const open = (rules) => DuelMatch.open({ ...optionsOf('zebra'), ...rules }, saved);
  assert.ok(open({ accents: 'loose', timeLimit: undefined }).duel);
  assert.throws(() => open({ timeLimit: 30 }), /mark/);
  assert.throws(() => open({ accents: 'strict' }), /mark/);
});

test('the clock waits for the computer, also after a reload, and runs for the player', async () => {
  let time = 0;
  const table = { ...optionsOf('quizzical'), timeLimit: 30, now: () => time };
  const first = DuelMatch.create(table, { players: PLAYERS, computer: 'hard' });
  await first.session.next();
  time += 5000;
  first.session.guess('q');
  time += 60_000;
  const match = DuelMatch.open(table, copy(first));
  time += 60_000;
  match.moveComputer(solver);
  assert.deepEqual([match.session.state.round.guesses.length, match.session.game.checkTime()], [2, 25]);
  time += 5000;
  assert.equal(match.session.game.checkTime(), 20);
});
