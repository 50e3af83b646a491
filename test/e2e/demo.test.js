import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { answerOf, folderWith, host, visit } from '../support/browser.js';

const folder = folderWith();
cpSync('site', join(folder, 'any/base'), { recursive: true });
const site = `${await host(folder)}any/base/`;

test('the demo opens on a game that takes typing at once', async () => {
  const page = await visit(site);
  await page.keyboard.type(await answerOf(page.locator('hangman-game')));
  assert.match(await page.locator('[part=end]').innerText(), /You got it!/);
});

test('each example runs', async () => {
  const page = await visit(`${site}examples.html`);
  const games = await page.locator('hangman-game').all();
  assert.equal(games.length, 4);
  for (const game of games) assert.match(await answerOf(game), /^[a-z]+$/);
  await page.locator('#letter').pressSequentially('es');
  assert.match(await page.locator('#board').innerText(), /^_ e _ _ _ e s s/);
});
