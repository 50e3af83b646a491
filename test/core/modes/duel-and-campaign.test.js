import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { sideOf } from '../../../src/core/modes/duel.ts';
import { Campaign, Duel, score, WordList } from '../../../src/index.ts';
import { forAll, latinWord, refuses } from '../../support/checks.js';

const WORDS = ['owl', 'hare', 'zebra', 'badger', 'penguin'];
const answerOf = (run) => run.game.save().word.text;

test('a score counts letters, and lives over whole seconds', () => {
  assert.deepEqual(
    [20, 20.9, 3, 0].map((seconds) => score({ letters: 6, lives: 4, seconds })),
    [3200, 3200, 4334, 7000],
  );
  refuses(() => score({ letters: 6, lives: 4, seconds: NaN }), 'invalid-option');
});

test('in a duel the turn passes on each move that counts, and a miss costs the mover', () => {
  const letters = fc.array(fc.stringMatching(/^[a-z1]$/), { maxLength: 40, size: 'max' });
  forAll(latinWord, letters, fc.integer({ min: 1, max: 5 }), fc.constantFrom(0, 1), (word, letters, lives, first) => {
    const duel = new Duel(word, { players: ['A', 'B'], lives, first });
    const moves = [[], []];
    assert.equal(duel.state.turn, first);
    for (const letter of letters) {
      const before = duel.state;
      const { outcome, state } = duel.guess(letter);
      if (outcome !== 'hit' && outcome !== 'miss') {
        assert.equal(state, before);
        continue;
      }
      const mover = before.turn;
      moves[mover].push(letter);
      assert.equal(state.players[mover].lives, before.players[mover].lives - Number(outcome === 'miss'));
      assert.equal(state.players[1 - mover].lives, before.players[1 - mover].lives);
      const winner = !state.round.pattern.includes('_') ? mover : state.players[mover].lives ? undefined : 1 - mover;
      assert.deepEqual(
        [state.winner, state.turn, state.round.answer],
        winner === undefined ? [undefined, 1 - mover, undefined] : [winner, mover, word],
      );
    }
    assert.deepEqual(
      [0, 1].map((player) => sideOf(duel.state, player).guesses.map(({ text }) => text)),
      moves,
    );
  });
});

test('a duel is won by solving, and tells subscribers once a move', () => {
  const duel = new Duel('zebra', { players: ['A', 'B'] });
  const winners = [];
  duel.subscribe(({ winner }) => winners.push(winner));
  for (const text of ['horse', 'zebra', 'zebra']) duel.solve(text);
  assert.deepEqual(winners, [undefined, undefined, 1]);
  for (const options of [undefined, { players: ['A'] }, { players: ['A', 'B'], lives: 51 }])
    refuses(() => new Duel('ox', options), 'invalid-option');
});

for (const [perk, shorter, extra, given] of [
  [undefined, 0, 0, 0],
  ['intelligent', 1, 0, 0],
  ['lucky', 0, 5, 0],
  ['charismatic', 0, 0, 1],
]) {
  test(`a campaign with perk ${perk} has its four levels, and a total time`, async () => {
    let time = 0;
    const run = await Campaign.start(new WordList(WORDS), { player: '$& A', perk, now: () => time });
    for (const level of [1, 2, 3, 4]) {
      const { slots, lives, costs, keys } = run.game.state;
      assert.deepEqual(run.state, { level, status: 'playing' });
      assert.deepEqual([slots.length, lives, costs], [level + 3 - shorter, 2 * level + 10 + extra, 'guesses']);
      assert.equal(keys.filter(({ state }) => state === 'hit').length, given);
      assert.ok(run.story.includes('$& A'));
      time += 2500;
      run.game.solve(answerOf(run));
      await run.advance();
    }
    time += 9000;
    assert.deepEqual([run.state, run.seconds], [{ level: 4, status: 'won' }, 10]);
    assert.match(run.story, /It rains/);
  });
}

test('a lost level ends the run, and no level can be skipped', async () => {
  const run = await Campaign.start(new WordList(WORDS), { player: 'A' });
  await run.advance();
  run.game.giveUp();
  await run.advance();
  assert.deepEqual(run.state, { level: 1, status: 'lost' });
  assert.match(run.story, /Try again tomorrow/);
});

test('a missing length, or too few words of one, is refused at the start by name', async () => {
  await assert.rejects(Campaign.start(new WordList(WORDS.slice(0, 4)), { player: 'A' }), {
    code: 'no-match',
    message: /7 letters/,
  });
  const data = {
    levels: [
      { letters: 3, guesses: 5 },
      { letters: 3, guesses: 5 },
    ],
  };
  await assert.rejects(Campaign.start({ next: () => 'owl' }, { player: 'A', data }), { code: 'no-match', message: /3 letters/ });
});

test('wrong campaign data is refused by field', async () => {
  const level = { letters: 3, guesses: 5 };
  const faults = [
    [[], /campaign/],
    [{}, /levels/],
    [{ levels: [{ letters: 3 }] }, /levels\[0\]\.guesses/],
    [{ levels: [level], version: 2 }, /version/],
    [{ levels: [level], perks: { a: null } }, /perks\.a/],
  ];
  for (const [data, message] of faults)
    await assert.rejects(Campaign.start(new WordList(WORDS), { player: 'A', data }), { code: 'invalid-option', message });
  await assert.rejects(Campaign.start(new WordList(WORDS), { player: 'A', perk: 'toString' }), { code: 'invalid-option' });
});
