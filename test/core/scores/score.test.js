import assert from 'node:assert/strict';
import { test } from 'node:test';
import { score } from '../../../src/index.ts';
import { refuses } from '../../support/checks.js';

test('a score counts letters, and lives over whole seconds', () => {
  assert.deepEqual(
    [20, 20.9, 3, 0].map((seconds) => score({ letters: 6, lives: 4, seconds })),
    [3200, 3200, 4334, 7000],
  );
  refuses(() => score({ letters: 6, lives: 4, seconds: NaN }), 'invalid-option');
});
