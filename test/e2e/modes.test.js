import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { folderWith, host, pressKeys, visit } from '../support/browser.js';

const pageWith = (tag) => `<!doctype html><script src="hangman-arcade.js"></script>${tag}
  <script>lines = []; addEventListener('hangman-result', ({ detail: { result } }) => lines.push(result.kind + ' ' + result.outcome))</script>`;

const site = await host(
  folderWith({
    'hangman-arcade.js': readFileSync('dist/hangman-arcade.js'),
    'duel.html': pageWith('<hangman-duel words="owl" players="Ada, Bo" lives="2"></hangman-duel>'),
    'other.html': pageWith('<hangman-duel words="hare" players="Cy, Di"></hangman-duel>'),
    'arcade.html': pageWith('<hangman-arcade></hangman-arcade>'),
    'campaign.html': pageWith('<hangman-campaign words="owl,hare,zebra,badger" player="Ada"></hangman-campaign>'),
  }),
);

const open = (name) => visit(new URL(name, site).href, { reducedMotion: 'reduce' });
const sees = (page, text) => page.getByText(text).first().waitFor();
const linesOf = (page) => page.evaluate(() => globalThis.lines);

async function click(page, ...names) {
  for (const name of names) await page.getByRole('button', { name }).first().click();
}

async function secondTab(page, name = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(new URL(name, site).href);
  return tab;
}

test('a reload escapes no duel, and logs no finished one again', async () => {
  const page = await open('duel.html');
  await click(page, 'Start');
  await pressKeys(page, 'xo');
  await page.reload();
  await sees(page, /Your turn, .?Ada/);
  await pressKeys(page, 'z');
  assert.deepEqual(await linesOf(page), ['round lost', 'round won']);
  await page.reload();
  await click(page, 'Rematch');
  await sees(page, /Your turn, .?Bo/);
  assert.deepEqual(await linesOf(page), []);
});

test('two tabs share one duel from its start to "Quit", and log it once', async () => {
  const one = await open('duel.html');
  const two = await secondTab(one);
  await click(one, 'Start');
  await pressKeys(one, 'o');
  await sees(two, /Your turn, .?Bo/);
  await pressKeys(two, 'wl');
  await sees(one, 'wins!');
  assert.deepEqual([await linesOf(one), await linesOf(two)], [[], ['round won', 'round lost']]);
  await click(one, 'Quit');
  await two.getByRole('button', { name: 'Start' }).waitFor();
});

test('a duel goes on when another tab changes the language', async () => {
  const one = await open('arcade.html');
  const two = await secondTab(one);
  await click(one, 'Duel', 'Start');
  await pressKeys(one, 'e');
  await click(two, 'Settings');
  await two.getByLabel('Language').selectOption('de');
  await one.getByRole('button', { name: 'Menü' }).waitFor();
  await pressKeys(one, 'a');
  const guesses = await one.locator('hangman-duel').evaluate(({ duel }) => duel.state.round.guesses.map(({ text }) => text));
  assert.deepEqual(guesses, ['e', 'a']);
});

test("a duel goes on while another page's duel starts and ends", async () => {
  const one = await open('duel.html');
  await click(one, 'Start');
  await pressKeys(one, 'o');
  const other = await secondTab(one, 'other.html');
  await click(other, 'Start');
  await pressKeys(other, 'hare');
  await click(other, 'Quit');
  await pressKeys(one, 'wl');
  assert.deepEqual(await linesOf(one), ['round won', 'round lost']);
});

test('a reload comes back to the same scene or level of a campaign, with its clock', async () => {
  const page = await open('campaign.html');
  const story = page.locator('[part=story]');
  await page.clock.install();
  await page.reload();
  await click(page, 'Start', 'Continue');
  await page.locator('[part~=key]').first().waitFor();
  await page.clock.fastForward(100_000);
  await page.reload();
  await pressKeys(page, 'owl');
  await click(page, 'Continue');
  const scene = await story.innerText();
  await page.clock.fastForward(500_000);
  await page.reload();
  await sees(page, 'Level 2 of 4');
  assert.equal(await story.innerText(), scene);
  const seconds = await page.locator('hangman-campaign').evaluate(({ run }) => run.seconds);
  assert.ok(seconds >= 100 && seconds < 200, `${seconds} seconds`);
});

test('a run that is left in one tab ends in both, and is logged once', async () => {
  const one = await open('campaign.html');
  await click(one, 'Start', 'Continue');
  const two = await secondTab(one);
  await pressKeys(one, 'owl');
  await click(two, 'Quit', 'Leave');
  await one.getByRole('button', { name: 'Start' }).waitFor();
  assert.deepEqual([await linesOf(one), await linesOf(two)], [['campaign-start started', 'round won'], ['campaign-end lost']]);
});
