import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runStages, summaryOf } from '../../scripts/stages.js';

async function outcomesOf(stages) {
  const lines = [];
  const results = await runStages(stages, (text) => lines.push(text));
  return { outcomes: results.map(({ outcome }) => outcome), summary: summaryOf(results, 61), lines };
}

test('a failure skips what needs it, lets the rest run, and fails the whole', async () => {
  const { outcomes, summary, lines } = await outcomesOf([
    { name: 'build', queue: 'one', command: 'node -e "console.error(6 * 7); process.exit(1)"' },
    { name: 'after', needs: 'build', command: 'exit 0' },
    { name: 'beside', queue: 'one', command: 'exit 0' },
  ]);
  assert.deepEqual(outcomes, ['failed', 'skipped', 'passed']);
  assert.match(summary, /1:01 +failed +in all$/);
  assert.match(lines.join('\n'), /Did not pass: build/);
  assert.match(summary, /build: failed.*\n.*\n.*42/);
  assert.doesNotMatch(summary, /beside: passed/);
});

test('the summary keeps the failures of a stage, without its passed tests', async () => {
  const printed = ['✔ fine', '  ✔ also fine', 'Chromium: |█| 3/25 test files | 40 passed, 0 failed', '', '✖ broken', '  why'];
  const env = { PRINTED: printed.join('\n') };
  const { summary } = await outcomesOf([
    { name: 'tests', env, command: 'node -e "console.log(process.env.PRINTED); process.exit(1)"' },
  ]);
  assert.match(summary, /✖ broken\n {2}why/);
  assert.doesNotMatch(summary, /fine|40 passed/);
});

test('stages in a queue take turns, and others start at once', async () => {
  const { summary, lines } = await outcomesOf([
    { name: 'first', queue: 'one', command: 'exit 0' },
    { name: 'second', queue: 'one', command: 'exit 0' },
    { name: 'other', command: 'exit 0' },
  ]);
  const place = (text) => lines.findIndex((line) => line.includes(text));
  assert.deepEqual(lines.slice(0, 2), ['Started: first', 'Started: other']);
  assert.ok(place('first: passed') < place('Started: second'));
  assert.match(summary, /passed +in all$/);
});

test('a stage is stopped at its time limit', async () => {
  const { outcomes } = await outcomesOf([{ name: 'slow', limitSeconds: 0.1, command: 'node -e "setTimeout(() => {}, 5000)"' }]);
  assert.deepEqual(outcomes, ['timed out']);
});
