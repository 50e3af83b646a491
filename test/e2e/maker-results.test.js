import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { tsImport } from 'tsx/esm/api';
import { host, visit } from '../support/browser.js';
import { startSheet } from '../support/sheet/server.js';

const { newGame } = await tsImport('../../maker/game.ts', import.meta.url);
const { pack } = await tsImport('../../maker/format/pack.ts', import.meta.url);
const { handInLink } = await tsImport('../../maker/homework/hand-in.ts', import.meta.url);

const MAKER = `${await host('site')}maker.html`;
const WORDS = ['planet', 'comet', 'constellation', 'satellite'].map((text) => ({ text }));
const GAME = { ...newGame('en', WORDS), title: 'Space', purpose: 'homework' };

/** `marks` has a + for each solved word and a - for each missed one. */
function linkOf(id, name, marks, gameId = GAME.id) {
  const results = [...marks].map((mark, key) => ({ key, won: mark === '+', misses: mark === '+' ? 0 : 7 }));
  return handInLink({ id, gameId, name, at: Date.UTC(2026, 8, 21), results }, MAKER);
}

const CLASS = [linkOf('a', 'Ana', '+-++'), linkOf('b', '<b>Ben</b>', '--++'), linkOf('c', '=1+1', '++++')];

async function openResults(game = GAME) {
  const page = await visit(`${MAKER}#${pack(game)}`, {
    viewport: { width: 320, height: 640 },
    locale: 'en-GB',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await page.locator(`a[href="#game/${game.id}/results"]`).click();
  await page.getByText('No hand-ins yet').waitFor();
  return page;
}

async function paste(page, text) {
  await page.getByLabel('Paste your pupils’ messages').focus();
  await page.evaluate((heap) => navigator.clipboard.writeText(heap), text);
  await page.keyboard.press('ControlOrMeta+V');
}

const namesOf = (page) => page.locator('.results-grid tbody bdi').allInnerTexts();
const shows = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();

test('a pasted heap becomes a grid that fits a phone and outlasts a reload', async () => {
  const page = await openResults();
  await paste(page, 'See you tomorrow');
  await page.getByText('This text holds no hand-in.').waitFor();
  const others = [CLASS[0], linkOf('d', 'Di', '+', 'another'), linkOf('e', 'Ed', '++++').slice(0, -9)];
  await paste(page, [...CLASS, ...others].map((link) => `Here it is (${link}).`).join('\n'));
  await shows(page, '3 hand-ins');
  const news = page.locator('maker-paste-box [role=status]');
  await news.getByText('3 new').waitFor();
  assert.match(await news.innerText(), /1 hand-in was here already.*not in this browser.*1 hand-in is cut off/s);
  await page.reload();
  await shows(page, '3 hand-ins');
  assert.deepEqual(await namesOf(page), ['<b>Ben</b>', '=1+1', 'Ana']);
  await page.getByRole('row', { name: 'Ana 3/4 Solved Missed 7 wrong guesses Solved Solved' }).waitFor();

  const name = page.getByRole('rowheader', { name: 'Ana' });
  const { x } = await name.boundingBox();
  assert.equal(await page.locator('.results-grid').evaluate((grid) => ((grid.scrollLeft = 100), grid.scrollLeft)), 100);
  assert.equal((await name.boundingBox()).x, x);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});

test('a name that comes twice is marked, and a double click removes one hand-in, which Undo brings back after a reload', async () => {
  const page = await openResults();
  await paste(page, [...CLASS, linkOf('again', 'ana', '++++')].join(' '));
  await page.getByText('2 of 2 with this name').waitFor();
  await page.getByRole('button', { name: 'Remove the hand-in from <b>Ben</b>' }).dblclick({ delay: 60 });
  await page.locator('.results-undo:focus').waitFor();
  assert.equal((await namesOf(page)).length, 3);
  await page.reload();
  await page.locator('.results-undo').press('Enter');
  await shows(page, '4 hand-ins');
  await page.locator('.results-grid:focus').waitFor();
});

test('the results give a CSV, and a game of the missed words', async () => {
  const page = await openResults();
  await paste(page, CLASS.join('\n'));
  const starting = page.waitForEvent('download');
  await page.getByRole('button', { name: 'CSV' }).click();
  const download = await starting;
  assert.equal(download.suggestedFilename(), 'space-homework-results.csv');
  assert.match(
    readFileSync(await download.path(), 'utf8'),
    /^\ufeffPupil,.*,satellite\r\n.*\r\n"\t=1\+1",1,[^,]+,4,4,1,1,1,1\r\n/,
  );
  await page.getByRole('button', { name: 'Make a game of the missed words' }).click();
  const game = await page.locator('maker-editor').evaluate((editor) => editor.game);
  assert.deepEqual([game.title, game.words.map(({ text }) => text)], ['Space: missed words', ['comet', 'planet']]);
  assert.notEqual(game.id, GAME.id);
});

test('"Check my sheet" says what to mend, and gives up on a sheet that hangs', async (t) => {
  const sheet = await startSheet({ script: 'first', classCode: 'elm' });
  t.after(() => sheet.close());
  const page = await openResults({ ...GAME, sheet: { url: sheet.url, classCode: 'oak' } });
  const check = async (answer) => {
    await page.getByRole('button', { name: 'Check my sheet' }).click();
    await page.getByText(answer).waitFor();
  };
  await check('needs an update for homework');
  sheet.deploy('current');
  await check('The class code is wrong.');
  sheet.setSetting('Class code', 'oak');
  await check('Your sheet is ready for homework.');

  sheet.fault = () => 'silence';
  await page.clock.install();
  await check('Asking your sheet');
  await page.clock.runFor(7000);
  await page.getByText('slow to answer').waitFor();
  await page.clock.runFor(30_000);
  await page.getByText('Your sheet did not answer.').waitFor();
});
