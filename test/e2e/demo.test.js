import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { answerOf, visit } from '../support/browser.js';
import { hostSite } from '../support/site.js';

const { site } = await hostSite();

test('the demo opens on a game that takes typing at once', async () => {
  const page = await visit(site);
  await page.keyboard.type(await answerOf(page.locator('hangman-game')));
  assert.match(await page.locator('[part=end]').innerText(), /You got it!/);
});

test('each example runs', async () => {
  const page = await visit(`${site}examples.html`);
  const games = await page.locator('hangman-game').all();
  assert.equal(games.length, readdirSync('demo/examples').length - 1, 'all but the engine hold a game');
  for (const game of games) assert.match(await answerOf(game), /^\p{L}/u);
  // A game that speaks may rightly say that this browser has no voice.
  assert.deepEqual(await page.locator('hangman-game:not([speak]) [role=note]').allInnerTexts(), []);
  await page.locator('#letter').pressSequentially('es');
  assert.match(await page.locator('#board').innerText(), /^_ e _ _ _ e s s/);
});

test('a visitor switches language and picks a file, and both survive a reload', async () => {
  const page = await visit(site);
  const game = page.locator('hangman-game');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByLabel('Language').selectOption('de');
  await game.locator('[value=ß]').waitFor();
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer: Buffer.from('Wort;Thema\nBär;Zoo') });
  await game.locator('hangman-list-preview .primary').click();
  await game.locator('[part=category]', { hasText: 'Zoo' }).waitFor();
  await page.reload();
  assert.equal(await answerOf(game), 'Bär');
  assert.match(await game.locator('.meter').innerText(), /Leben/);
});

test('midnight brings the next daily word, and lets the old one be finished first', async () => {
  const page = await visit(site, { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.clock.install({ time: new Date(2027, 2, 27, 23, 58) });
  await page.goto(`${site}examples.html`);
  const game = page.locator('hangman-game[daily]');
  const solve = async (word) => {
    await game.locator('input').fill(word);
    await game.locator('input').press('Enter');
  };
  const first = await answerOf(game);
  await solve('q');
  await page.clock.fastForward('03:00');
  await solve(first);
  await game.locator('[part=share]').click();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /2027-03-27/);
  await game.locator('[part=again]').click();
  const second = await answerOf(game);
  assert.notEqual(second, first);
  await solve(second);
  assert.equal(await game.locator('[part=again]').count(), 0);
  await page.clock.fastForward('24:00:00');
  await game.locator('[part=end]').waitFor({ state: 'detached' });
  assert.notEqual(await answerOf(game), second);
});
