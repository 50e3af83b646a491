import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { openMaker, rowsOf, take, typeList } from '../support/maker/site.js';

const link = (page, name) => page.getByRole('link', { name, exact: true });

async function openMyGames() {
  const page = await openMaker('owl');
  await link(page, 'My games').click();
  await link(page, 'owl').waitFor();
  return page;
}

test('on a full device Delete says so, and an unsaved game is in My games and in the backup', async () => {
  const page = await openMyGames();
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The device is full.', 'QuotaExceededError');
    };
  });
  await page.getByRole('button', { name: 'Delete' }).click();
  await page.getByText('nothing was changed or deleted').waitFor();
  await link(page, 'New game').click();
  await typeList(page, 'emu');
  await link(page, 'My games').click();
  await page.getByText('Not saved: emu.').waitFor();
  await Promise.all([link(page, 'owl').waitFor(), link(page, 'emu').waitFor()]);
  assert.match(readFileSync(await take(page, 'Back up now'), 'utf8'), /"text":"emu"/);
  await page.reload();
  await link(page, 'emu').waitFor();
  assert.equal(await page.getByText('Not saved').count(), 0);
});

test('My games gives the last backup and the browser’s promise, and outlives its database', async () => {
  const page = await openMyGames();
  await page.getByText('No backup yet. This browser has not promised').waitFor();
  await take(page, 'Back up now');
  await page.getByText(/Last backup: .*\d{4}\./).waitFor();
  const browser = await page.context().newCDPSession(page);
  await browser.send('Storage.clearDataForOrigin', { origin: new URL(page.url()).origin, storageTypes: 'indexeddb' });
  await page.getByText('The browser erased your games.').waitFor();
  await page.addInitScript(() => (navigator.storage.persist = () => Promise.resolve(true)));
  await page.reload();
  await page.getByText(/Last backup: .* This browser has promised/).waitFor();
  await link(page, 'owl').waitFor();
});

test('typing on in the box neither undoes another tab’s edits nor doubles a row', async () => {
  const page = await openMaker('cat\ndog');
  await page.getByText('Saved', { exact: true }).waitFor();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByLabel('Word 1', { exact: true }).fill('cats');
  await other.locator('.word-rows .hint').nth(1).fill('It barks');
  await page.waitForFunction(() => document.querySelectorAll('.word-rows .hint')[1].value === 'It barks');
  await page.getByLabel('Type, paste or drop a list').press('Control+End');
  await page.keyboard.type('\nhen');
  await page.getByLabel('Word 3', { exact: true }).waitFor();
  assert.deepEqual(await rowsOf(page), [
    ['cats', '', ''],
    ['dog', 'It barks', ''],
    ['hen', '', ''],
  ]);
});
