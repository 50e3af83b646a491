import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newGame } from '../../maker/game.ts';
import { raceOptions } from '../../maker/race/host/options.ts';
import { handInsOf, lanesOf, podiumOf } from '../../maker/race/host/standings.ts';

const racer = (name, points, more) => ({ id: name, name, points, results: [], ...more });
const podium = (...points) => podiumOf(lanesOf(points.map((each, index) => racer(`p${index}`, each)))).map(({ place }) => place);

test('the podium shares places, and holds neither the last nor anyone without points', () => {
  assert.deepEqual(podium(1, 5, 4, 3, 2), [1, 2, 3]);
  assert.deepEqual(podium(5, 5, 3, 1), [1, 1, 3]);
  assert.deepEqual(podium(3, 2, 1), [1, 2]);
  assert.deepEqual(podium(4), [1]);
  assert.deepEqual(podium(0, 0), []);
});

test('a larger team has no lead, and lanes are not ranked', () => {
  const lanes = lanesOf([racer('Ana', 9, { team: 1 }), racer('Ben', 6, { team: 0 }), racer('Cy', 8, { team: 0 })]);
  assert.deepEqual(
    lanes.map(({ team, points }) => `${team}:${points}`),
    ['0:7', '1:9'],
  );
});

test('a pupil who finished a word has a hand-in with her tries', () => {
  const results = [{ id: 4, text: 'owl', won: false, misses: 1, seconds: 2, tries: ['oul'] }];
  assert.deepEqual(handInsOf([racer('Ana', 0, { results }), racer('Ben', 0)], 'race', 'game', 7), [
    { id: 'race-Ana', gameId: 'game', name: 'Ana', at: 7, results: [{ key: 4, won: false, misses: 1, tries: ['oul'] }] },
  ]);
});

test('Learn is raced as spelling, and words that must be heard go at her pace', () => {
  const optionsOf = (settings, word) =>
    raceOptions({ ...newGame('en', [{ text: 'owl', ...word }]), ...settings }, { test: false });
  const learn = optionsOf({ activity: 'learn', speak: 'start' });
  assert.deepEqual([learn.activity, learn.test, learn.look.dictated], ['spell', true, true]);
  assert.equal(optionsOf({ activity: 'spell', speak: 'end' }).test, true);
  assert.equal(optionsOf({ activity: 'spell', speak: 'end' }, { hint: 'It hoots' }).test, false);
  assert.equal(optionsOf({}).test, false);
});
