import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { visit } from '../support/browser.js';
import { linkOf, openMaker, site, take } from '../support/maker/site.js';

const BACKUP = 'test/fixtures/maker-backup-v1.json';
const button = (page, name) => page.getByRole('button', { name, exact: true });
const firstWord = (page) => page.getByLabel('Word 1', { exact: true });

test('a key pressed just before a reload is kept, and her older link does not undo it', async () => {
  const page = await openMaker('owl\nplum');
  const link = await linkOf(page);
  await firstWord(page).press('End');
  await page.keyboard.type('ets');
  await page.reload();
  assert.equal(await firstWord(page).inputValue(), 'owlets');
  await page.goto(link.replace('play.html', 'maker.html'));
  await button(page, 'Open that version as a copy').waitFor();
  assert.equal(await firstWord(page).inputValue(), 'owlets');
  await page.getByRole('link', { name: 'Play with the class' }).click();
  await page.locator('hangman-teams button').first().waitFor();
});

test('My games loads a backup, renames, duplicates, deletes with undo, and saves a backup', async () => {
  const page = await visit(`${site}maker.html#games`);
  const file = page.locator('input[type=file]').last();
  await file.setInputFiles('package.json');
  await page.getByText('This is not a game').waitFor();
  await file.setInputFiles(BACKUP);
  await button(page, 'Rename').click();
  await page.getByLabel('Name of the game').fill('Birds');
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Birds' }).waitFor();
  await button(page, 'Delete').click();
  await button(page, 'Undo').click();
  await button(page, 'Duplicate').click();
  await page.getByRole('link', { name: 'Birds (copy)' }).waitFor();
  const { games, handIns } = JSON.parse(readFileSync(await take(page, 'Save a backup'), 'utf8'));
  assert.deepEqual(games.map(({ game }) => game.title).sort(), ['Birds', 'Birds (copy)']);
  assert.deepEqual(handIns, JSON.parse(readFileSync(BACKUP, 'utf8')).handIns);
});

test('a browser that keeps nothing says so, and still makes a challenge', async () => {
  const page = await visit('about:blank');
  await page.addInitScript(() => Object.defineProperty(globalThis, 'indexedDB', { value: undefined }));
  await page.goto(`${site}maker.html#challenge`);
  await page.getByText('This browser will not keep your games').waitFor();
  await page.getByLabel('Secret word').fill('owl');
  assert.match(await page.getByLabel('Link for your friend').inputValue(), /play\.html#2\./);
});
