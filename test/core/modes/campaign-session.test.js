import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { revealsLeft } from '../../../src/core/game/reveals.ts';
import { checkCampaign } from '../../../src/core/modes/campaign-data.ts';
import { CampaignSession } from '../../../src/core/modes/campaign-session.ts';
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
    let session = await CampaignSession.plan(table, DATA, { player: { name: 'Ada', playerId: 'ada' }, perk });
    session.onResult = log;
    await session.begin();
    for (const step of steps) {
      time += 1000;
      const { stage, run, game } = session;
      if (stage === 'level' && game.state.status === 'playing') played++;
      if (step === 'proceed') await session.proceed();
      if (step === 'win') session.play('solve', game.save().word.text);
      if (step === 'miss') session.play('guess', 'q');
      if (step === 'reload') {
        const saved = JSON.parse(JSON.stringify(session.save()));
        time += 60_000;
        session = CampaignSession.open(table, DATA, saved);
        session.onResult = log;
        assert.deepEqual([session.run.state, session.game.state], [run.state, game.state]);
        assert.equal(session.stage, session.state.finished ? 'ending' : stage);
      }
      assert.equal(session.run.seconds, Math.max(1, played));
    }
    const outcome = session.run.state.status === 'won' ? 'won' : 'lost';
    session.quit();
    endings.add(`${outcome} ${session.state.finished}`);
    assert.deepEqual(
      lines.map(({ kind, outcome }) => `${kind} ${outcome}`),
      [
        'campaign-start started',
        ...session.state.results.map(({ won }) => `round ${won ? 'won' : 'lost'}`),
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
  const { stage, run } = CampaignSession.open(table, DATA, saved);
  assert.deepEqual([stage, run.state.level, run.seconds, run.game.state.lives], ['scene', 2, 5, 19]);
  assert.throws(() => CampaignSession.open({ ...table, source: new WordList(WORDS.slice(1)) }, DATA, saved));
  assert.throws(() => CampaignSession.open(table, { ...DATA, levels: DATA.levels.toReversed() }, saved));
  for (const damage of [{ version: 2 }, { player: null }, { perk: 'toString' }, { words: ['owl'] }, { words: [1, 2, 3, 4] }])
    assert.throws(() => CampaignSession.open(table, DATA, { ...saved, setup: { ...saved.setup, ...damage } }));
});

test('a time limit counts for each level, never for a scene, and ends the run', async () => {
  let time = 0;
  const table = { source: new WordList(WORDS), timeLimit: 30, now: () => time };
  const session = await CampaignSession.plan(table, DATA, { player: { name: 'Ada' } });
  await session.begin();
  const readScene = async () => {
    time += 100_000;
    assert.equal(session.stage, 'scene');
    await session.proceed();
    assert.equal(session.game.checkTime(), 30);
  };
  await readScene();
  time += 29_000;
  session.play('solve', 'hare');
  await session.proceed();
  await readScene();
  time += 30_000;
  session.game.checkTime();
  assert.deepEqual([session.state.round.lostBy, session.run.state], ['time', { level: 2, status: 'lost' }]);
});

test("a perk's letter is not one of those that the player may ask for, and asking costs no guess", async () => {
  const session = await CampaignSession.plan({ source: new WordList(WORDS) }, DATA, {
    player: { name: 'Ada' },
    perk: 'charismatic',
  });
  await session.begin();
  await session.proceed();
  const left = () => revealsLeft(session.game.state, 1, session.label.opening);
  assert.deepEqual([session.game.state.guesses.length, left()], [1, 1]);
  session.play('revealLetter');
  assert.deepEqual([left(), session.game.state.lives], [0, session.game.state.maxLives]);
});

test('no scene is skipped, however quickly the clock ticks', async () => {
  let time = 0;
  const session = await CampaignSession.plan({ source: new WordList(WORDS), now: () => time++ }, DATA, {
    player: { name: 'Ada' },
  });
  await session.begin();
  assert.equal(session.stage, 'scene');
  await session.proceed();
  session.play('solve', session.game.save().word.text);
  await session.proceed();
  assert.deepEqual([session.stage, session.state.number], ['scene', 2]);
});
