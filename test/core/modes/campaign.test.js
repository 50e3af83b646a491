import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Campaign, WordList } from '../../../src/index.ts';

const WORDS = ['owl', 'hare', 'zebra', 'badger', 'penguin'];
const answerOf = (run) => run.game.save().word.text;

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

test('every shipped pack starts the story with every perk, and Korean counts the letters in its syllables', async () => {
  const packs = readdirSync('packs').filter((file) => /^..\.csv$/.test(file));
  assert.ok(packs.includes('ko.csv'));
  for (const pack of packs) {
    const list = WordList.parse(readFileSync(`packs/${pack}`, 'utf8'), { seed: 1 });
    for (const perk of ['intelligent', 'lucky', 'charismatic']) {
      const run = await Campaign.start(list, { player: 'A', perk });
      const letters = [];
      while (run.state.status === 'playing') {
        letters.push(answerOf(run).normalize('NFD').replaceAll(' ', '').length);
        run.game.solve(answerOf(run));
        await run.advance();
      }
      assert.deepEqual(run.state, { level: 4, status: 'won' }, `${pack} ${perk}`);
      if (pack === 'ko.csv') assert.deepEqual(letters, perk === 'intelligent' ? [3, 4, 5, 6] : [4, 5, 6, 7]);
    }
  }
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

test('a run tells subscribers once a level and once at its end, and advancing twice skips nothing', async () => {
  const run = await Campaign.start(new WordList(WORDS), { player: 'A' });
  const seen = [];
  run.subscribe(({ level, status }) => seen.push(`${level} ${status}`));
  run.game.solve(answerOf(run));
  await Promise.all([run.advance(), run.advance()]);
  run.game.giveUp();
  assert.deepEqual(seen, ['1 playing', '2 playing', '2 lost']);
});

test('advance takes effect at once, for a caller that does not await it', async () => {
  const run = await Campaign.start(new WordList(['hare', 'zebra', 'badger', 'penguin']), { player: 'A' });
  run.game.solve('hare');
  run.advance();
  run.advance();
  assert.deepEqual([run.state.level, run.game.state.slots.length], [2, 5]);
});
