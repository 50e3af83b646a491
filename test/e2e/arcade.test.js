import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { folderWith, host, pressKeys, visit } from '../support/browser.js';
import { startSheet } from '../support/sheet/server.js';

const site = await host(
  folderWith({
    'hangman-arcade.js': readFileSync('dist/hangman-arcade.js'),
    'index.html': '<!doctype html><script src="hangman-arcade.js"></script><hangman-arcade words="owl"></hangman-arcade>',
    'bare.html': '<!doctype html><script src="hangman-arcade.js"></script><hangman-campaign player="Ada"></hangman-campaign>',
    'framed.html': '<!doctype html><iframe sandbox="allow-scripts" src="index.html" width="700" height="700"></iframe>',
  }),
);

async function click(page, ...names) {
  for (const name of names) await page.getByRole('button', { name }).first().click();
}

async function signUpAndWin(page) {
  await click(page, 'Sign up');
  await page.getByLabel('Name').fill('Ада');
  await page.getByLabel('Email').fill('ada@example.org');
  await page.getByLabel('Email').press('Enter');
  await page.getByText('0 wins').waitFor();
  await click(page, /^Play Find/, 'Start');
  await pressKeys(page, 'owl');
}

test('a player signs up, wins, reloads, is greeted with one win and finds it in the table', async () => {
  const page = await visit(site);
  await signUpAndWin(page);
  await page.getByText('Saved.').waitFor();
  await page.reload();
  await page.getByText('1 win').waitFor();
  assert.match(await page.locator('[part=greeting]').innerText(), /Hello, Ада!/);
  await click(page, 'Scores');
  assert.match(await page.getByRole('table', { name: 'Best scores' }).innerText(), /1\s+Ада/);
  assert.equal(await page.getByText('example.org').count(), 0);
});

test('scores move to a new device as a file, and importing twice adds nothing', async () => {
  const old = await visit(site);
  await signUpAndWin(old);
  await click(old, 'Quit', 'Settings');
  const [download] = await Promise.all([old.waitForEvent('download'), click(old, 'Export (JSON)')]);
  const page = await visit(site);
  await click(page, 'Settings');
  for (const added of [1, 0]) {
    await page.locator('[type=file]').setInputFiles(await download.path());
    await page.getByText(`New results: ${added}`).waitFor();
  }
});

test('with a sheet, a win on one device is in the table on another', async (t) => {
  const sheet = await startSheet({ classCode: '3b' });
  t.after(() => sheet.close());
  const [first, second] = [await visit(site), await visit(site)];
  for (const page of [first, second]) {
    await page
      .locator('hangman-arcade')
      .evaluate((arcade, url) => Object.assign(arcade, { sheet: url, classCode: '3b' }), sheet.url);
  }
  await signUpAndWin(first);
  await first.getByText('Saved.').waitFor();
  await click(second, 'Scores');
  assert.match(await second.getByRole('table', { name: 'Latest wins' }).innerText(), /Ада/);
});

test('in a sandboxed frame play goes on, and the player is told that scores will not be kept', async () => {
  const frame = (await visit(`${site}framed.html`)).frameLocator('iframe');
  await signUpAndWin(frame);
  await frame.getByText('scores will not be kept').waitFor();
  await frame.getByText('1 win').waitFor();
});

test('a campaign needs no list, and under reduced motion its story appears at once', async () => {
  const page = await visit(`${site}bare.html`, { reducedMotion: 'reduce' });
  await click(page, 'Start');
  assert.equal((await page.locator('[part=continue]').innerText()).trim(), 'Continue');
});

test('the small script holds nothing of the arcade', () => {
  const [small, whole] = ['hangman', 'hangman-arcade'].map((name) => readFileSync(`dist/${name}.js`, 'utf8'));
  for (const mark of ['hangman-duel', 'indexedDB', 'Tinroof', 'Rematch', 'Solver'])
    assert.deepEqual([small.includes(mark), whole.includes(mark)], [false, true], mark);
});
