import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { revealsLeft } from '../../../src/core/game/reveals.ts';
import { checkCampaign } from '../../../src/core/modes/campaign-data.ts';
import { CampaignRun } from '../../../src/core/modes/campaign-run.ts';
import { WASTELAND } from '../../../src/core/modes/wasteland.ts';
import { checkResult } from '../../../src/core/scores/check-result.ts';
import { WordList } from '../../../src/index.ts';

const DATA = checkCampaign(WASTELAND);
const WORDS = ['owl', 'hare', 'zebra', 'badger', 'penguin'];

test('however a run is reloaded or left, it logs one start, its levels and one end, and only play takes time', async () => {
  const steps = fc.array(fc.constantFrom('proceed', 'proceed', 'win', 'win', 'miss', 'wait', 'reload'), {
    maxLength: 60,
    size: 'max',
  });
  const endings = new Set();
  const property = fc.asyncProperty(steps, fc.constantFrom('lucky', 'charismatic'), async (steps, perk) => {
    let time = 0;
    let played = 0;
    const lines = [];
    const log = (line) => lines.push(checkResult(line));
    const table = { source: new WordList(WORDS), now: () => time };
    let match = await CampaignRun.plan(table, DATA, { player: { name: 'Ada', playerId: 'ada' }, perk });
    match.onResult = log;
    await match.begin();
    for (const step of steps) {
      time += 1000;
      const { stage, run } = match;
      const { game } = match.session;
      if (stage === 'level' && game.state.status === 'playing') played++;
      if (step === 'proceed') await match.proceed();
      if (step === 'win') match.session.solve(game.save().word.text);
      if (step === 'miss') match.session.guess('q');
      if (step === 'reload') {
        const saved = JSON.parse(JSON.stringify(match.session.save()));
        time += 60_000;
        match = CampaignRun.open(table, DATA, saved);
        match.onResult = log;
        assert.deepEqual([match.run.state, match.session.game.state], [run.state, game.state]);
        assert.equal(match.stage, match.session.state.finished ? 'ending' : stage);
      }
      assert.equal(match.run.seconds, Math.max(1, played));
    }
    const outcome = match.run.state.status === 'won' ? 'won' : 'lost';
    match.quit();
    endings.add(`${outcome} ${match.session.state.finished}`);
    assert.deepEqual(
      lines.map(({ kind, outcome }) => `${kind} ${outcome}`),
      [
        'campaign-start started',
        ...match.session.state.results.map(({ won }) => `round ${won ? 'won' : 'lost'}`),
        `campaign-end ${outcome}`,
      ],
    );
    assert.equal(new Set(lines.map(({ id }) => id)).size, lines.length);
    assert.ok(lines.every((line) => line.playerId === 'ada' && line.perk === perk));
    assert.equal(lines.at(-1).seconds, Math.max(1, played));
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
  assert.equal(endings.size, 3, 'runs were won, left in a level and left between levels');
});

test('version 1 of a stored run opens, but not with other words, other levels or a damaged setup', () => {
  const saved = JSON.parse(readFileSync(new URL('../../fixtures/saved-campaign-v1.json', import.meta.url)));
  const table = { source: new WordList(WORDS), locale: 'en' };
  const { stage, run } = CampaignRun.open(table, DATA, saved);
  assert.deepEqual([stage, run.state.level, run.seconds, run.game.state.lives], ['scene', 2, 5, 19]);
  assert.throws(() => CampaignRun.open({ ...table, source: new WordList(['cod', 'carp', 'trout']) }, DATA, saved));
  assert.throws(() => CampaignRun.open(table, { ...DATA, levels: DATA.levels.toReversed() }, saved));
  for (const damage of [{ version: 2 }, { player: null }, { perk: 'toString' }, { words: ['owl'] }, { words: [1, 2, 3, 4] }])
    assert.throws(() => CampaignRun.open(table, DATA, { ...saved, setup: { ...saved.setup, ...damage } }));
});

test('a time limit counts for each level, never for a scene, and ends the run', async () => {
  let time = 0;
  const table = { source: new WordList(WORDS), timeLimit: 30, now: () => time };
  const match = await CampaignRun.plan(table, DATA, { player: { name: 'Ada' } });
  await match.begin();
  const readScene = async () => {
    time += 100_000;
    assert.equal(match.stage, 'scene');
    await match.proceed();
    assert.equal(match.session.game.checkTime(), 30);
  };
  await readScene();
  time += 29_000;
  match.session.solve('hare');
  await match.proceed();
  await readScene();
  time += 30_000;
  match.session.game.checkTime();
  assert.deepEqual([match.session.state.round.lostBy, match.run.state], ['time', { level: 2, status: 'lost' }]);
});

test("a perk's letter is not one of those that the player may ask for, and asking costs no guess", async () => {
  const match = await CampaignRun.plan({ source: new WordList(WORDS) }, DATA, {
    player: { name: 'Ada' },
    perk: 'charismatic',
  });
  await match.begin();
  await match.proceed();
  const left = () => revealsLeft(match.session.game.state, 1, match.session.label.opening);
  assert.deepEqual([match.session.game.state.guesses.length, left()], [1, 1]);
  match.session.revealLetter();
  assert.deepEqual([left(), match.session.game.state.lives], [0, match.session.game.state.maxLives]);
});

test('no scene is skipped, however quickly the clock ticks', async () => {
  let time = 0;
  const match = await CampaignRun.plan({ source: new WordList(WORDS), now: () => time++ }, DATA, {
    player: { name: 'Ada' },
  });
  await match.begin();
  assert.equal(match.stage, 'scene');
  await match.proceed();
  match.session.solve(match.session.game.save().word.text);
  await match.proceed();
  assert.deepEqual([match.stage, match.session.state.number], ['scene', 2]);
});
