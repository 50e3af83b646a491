import assert from 'node:assert/strict';
import { test } from 'node:test';
import { handInLink } from '../../maker/homework/hand-in.ts';
import { sightings } from '../../maker/scan/sightings.ts';
import { takeCode } from '../../maker/scan/take-code.ts';

test('a code is news when it comes into view, and not while it stays there beside another', () => {
  const hasAppeared = sightings();
  const seen = [0, 2000, 4000, 6000, 10_000].map((now) => [hasAppeared('a', now), hasAppeared('b', now)].join());
  assert.deepEqual(seen, ['true,true', 'false,false', 'false,false', 'false,false', 'true,true']);
});

test('a hand-in that a full device refuses is not called added', async () => {
  const code = handInLink({ id: 'a', gameId: 'g', name: 'Ana', at: 0, results: [] }, '');
  const full = { addHandIns: () => Promise.reject(new Error('Full')) };
  assert.deepEqual(await takeCode(code, 'g', full), { outcome: 'scanNotKept', name: 'Ana' });
});
