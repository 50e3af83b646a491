import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { classicResult, prospectOf } from '../../../src/core/modes/points.ts';
import { checkResult } from '../../../src/core/scores/check-result.ts';
import { HangmanGame } from '../../../src/index.ts';
import { latinWord } from '../../support/checks.js';

test('only the letters that were still hidden or found earn points, in the prospect, the line and the store alike', () => {
  const words = fc.oneof(latinWord, fc.constantFrom('banana', 'élève', 'ice cream'));
  const property = fc.property(words, fc.nat(3), fc.nat(), (word, reveals, seed) => {
    const game = new HangmanGame(word, { lives: 4, seed, now: () => 0 });
    for (let asked = 0; asked < reveals; asked++) game.revealLetter();
    const expected = game.state.slots.filter(({ state }) => state === 'hidden').length * 500 + 4000;
    const { points } = prospectOf(game);
    const line = classicResult('round', game.solve(word).state);
    assert.deepEqual([points, line.score, checkResult(line).score], [expected, expected, expected]);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a line cannot raise its score through its given letters', () => {
  const line = classicResult('round', new HangmanGame('owl').solve('owl').state);
  for (const given of [-1, 4, 0.5, '1']) assert.throws(() => checkResult({ ...line, given }), { code: 'invalid-result' });
});
