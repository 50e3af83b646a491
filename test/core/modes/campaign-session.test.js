import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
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
