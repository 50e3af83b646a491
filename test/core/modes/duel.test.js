import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { sideOf } from '../../../src/core/modes/duel-state.ts';
import { Duel } from '../../../src/index.ts';
import { forAll, latinWord, refuses } from '../../support/checks.js';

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
      [0, 1].map((player) => sideOf(duel.state, player, first).guesses.map(({ text }) => text)),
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
