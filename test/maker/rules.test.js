import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { newGame } from '../../maker/game.ts';
import { playableRows, playableRowsOfLink } from '../../maker/rules.ts';

const unit = fc.constantFrom(...'aAiIİıeéÉßΣσςяЯאب나ㄴあア猫กิकि1 -’\u0301\u00a0\u200b\ufb01\ufffd🦉');
const texts = fc.array(fc.string({ unit, maxLength: 3 }), { maxLength: 12 });

test('a link plays the rows that the maker counts as playable', () => {
  fc.assert(
    fc.property(fc.constantFrom('en', 'tr', 'de', 'el', 'ko', 'ja', 'hi', 'th', 'he'), texts, (lang, list) => {
      const game = newGame(
        lang,
        list.map((text) => ({ text })),
      );
      assert.deepEqual(playableRowsOfLink(game), playableRows(game));
    }),
    { seed: 1, numRuns: 300 },
  );
});
