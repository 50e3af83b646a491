import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { visit } from '../support/browser.js';
import { linkOf, openMaker, rowsOf, site, take } from '../support/maker/site.js';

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
  await page.locator('.undo:focus').waitFor();
  await page.goto(`${site}maker.html`);
  await button(page, 'Undo').click();
  await button(page, 'Duplicate').click();
  await page.getByRole('link', { name: 'Birds (copy)' }).waitFor();
  const { lists, handIns } = JSON.parse(readFileSync(await take(page, 'Save a backup'), 'utf8'));
  assert.deepEqual(lists.map(({ list }) => list.title || list.assignments[0].title).sort(), ['Birds', 'Birds (copy)']);
  assert.deepEqual(handIns, JSON.parse(readFileSync(BACKUP, 'utf8')).handIns);
});

test('a list that is still in its box does not undo what another tab did to its words', async () => {
  const page = await openMaker('apple\ngarden');
  await page.getByText('Saved', { exact: true }).waitFor();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByLabel('Word 2', { exact: true }).fill('gardens');
  await other.locator('.word-rows .hint').first().fill('red');
  await page.waitForFunction(() => document.querySelector('.word-rows .hint')?.value === 'red');
  await page.getByLabel('Type, paste or drop a list').press('Control+End');
  await page.keyboard.type('\nriver');
  await page.keyboard.press('Tab');
  await page.getByLabel('Word 3', { exact: true }).waitFor();
  assert.deepEqual(await rowsOf(page), [
    ['apple', 'red', ''],
    ['gardens', '', ''],
    ['river', '', ''],
  ]);
});

test('a new name is saved as it is typed, and Escape takes it back', async () => {
  const page = await openMaker('owl');
  await page.getByRole('link', { name: 'My games' }).click();
  await button(page, 'Rename').click();
  await page.getByLabel('Name of the game').fill('Birds');
  await page.getByRole('link', { name: 'New game' }).click();
  await page.getByRole('heading', { name: 'Make a game' }).waitFor();
  await page.goBack();
  await page.getByRole('link', { name: 'Birds' }).waitFor();
  await button(page, 'Rename').click();
  await page.getByLabel('Name of the game').fill('Fish');
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Birds' }).waitFor();
});

test('a game’s file opens when it is dropped on My games', async () => {
  const page = await visit(`${site}maker.html#games`);
  const dataTransfer = await page.evaluateHandle(
    (content) => {
      const data = new DataTransfer();
      data.items.add(new File([content], 'game.html'));
      return data;
    },
    readFileSync('test/fixtures/maker-file-v1.html', 'utf8'),
  );
  await page.getByRole('heading', { name: 'My games' }).dispatchEvent('drop', { dataTransfer });
  await page.getByRole('heading', { name: 'Hand it out' }).waitFor();
});

test('a browser that keeps nothing says so, and still makes a challenge', async () => {
  const page = await visit('about:blank');
  await page.addInitScript(() => Object.defineProperty(globalThis, 'indexedDB', { value: undefined }));
  await page.goto(`${site}maker.html#challenge`);
  await page.getByText('This browser will not keep your games').waitFor();
  await page.getByLabel('Secret word').fill('owl');
  assert.match(await page.getByLabel('Link for your friend').inputValue(), /play\.html#2\./);
});

test('words typed just before Back are kept, and Back still leads to My games', async () => {
  const page = await visit(`${site}maker.html#games`);
  await page.getByRole('link', { name: 'New game' }).click();
  await page.getByLabel('Type, paste or drop a list').fill('emu\nyak');
  await page.goBack();
  await page.getByRole('link', { name: 'emu, yak' }).waitFor();
  assert.equal(new URL(page.url()).hash, '#games');
});

test('a double click saves one file', async () => {
  const page = await openMaker('owl');
  const names = [];
  page.on('download', (download) => names.push(download.suggestedFilename()));
  await button(page, 'Download HTML file').dblclick({ delay: 80 });
  await take(page, 'Download SCORM zip');
  assert.equal(names.length, 2);
});

test('the class plays from the keyboard, and its board fills a projector without scrolling', async () => {
  const page = await openMaker('owl\nowls', { viewport: { width: 1280, height: 720 } });
  await page.getByRole('link', { name: 'Play with the class' }).click();
  await button(page, 'Start').click();
  await page.locator('[part~=key]').first().waitFor();
  await page.getByRole('heading', { level: 1 }).click();
  await page.keyboard.press('w');
  await page.getByText('W is in the word.').first().waitFor();
  const { width, y, height } = await page.locator('hangman-teams').boundingBox();
  assert.ok(width > 1150 && y + height <= 720, `${width} wide, down to ${y + height}`);
});
