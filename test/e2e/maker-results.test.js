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
  await page.locator('.results-grid :focus').waitFor();
});

test('the results give a CSV, and an assignment of the missed words', async () => {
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
  await page.getByRole('button', { name: 'Make an assignment of the missed words' }).click();
  await page.getByRole('heading', { name: 'Space: missed words', level: 1 }).waitFor();
  const game = await page.locator('maker-editor').evaluate((editor) => editor.game);
  assert.deepEqual([game.title, game.words.map(({ text }) => text)], ['Space: missed words', ['planet', 'comet']]);
  assert.notEqual(game.id, GAME.id);
});

test('a class shows who is missing, joins two spellings, and has its scores by weeks', async () => {
  const page = await openResults();
  const results = page.url();
  // Ben's try goes on with two more words, and is handed in again.
  const ben = [linkOf('0123456789ab', 'Ben', '+-'), linkOf('0123456789ab_2', 'Ben', '+-++')];
  await paste(page, [linkOf('a', 'Anna', '-+++'), ...ben].join(' '));
  await shows(page, '2 hand-ins');
  await page.getByRole('button', { name: 'Remove the hand-in from Ben' }).click();
  await shows(page, '1 hand-in');
  await page.locator('.results-undo').click();
  await shows(page, '2 hand-ins');

  await page.goto(`${MAKER}#classes`);
  await page.getByLabel('Paste your class list').fill('1. Ana\n2. Ben\n3. Cy');
  await page.getByRole('button', { name: 'Save the class' }).dblclick();
  await page.getByRole('button', { name: 'Delete the class' }).click();
  await page.getByRole('button', { name: 'Undo' }).click();
  await shows(page, 'My class');
  await page.goto(results);
  await page.getByLabel('Class', { exact: true }).selectOption('My class');
  const awaited = page.locator('.results-awaited li');
  const join = async () => {
    await page.getByLabel('Who is Anna?').selectOption('Ana');
    assert.deepEqual(await awaited.allInnerTexts(), ['Ana', 'Cy']);
    await page.getByRole('button', { name: 'Join' }).click();
    await page.getByRole('rowheader', { name: 'Ana (Anna)' }).waitFor();
  };
  await join();
  await page.getByRole('button', { name: 'Undo: Anna counts as Ana.' }).click();
  await join();
  assert.deepEqual(await awaited.allInnerTexts(), ['Cy']);

  await page.getByRole('button', { name: 'the words that Ana missed' }).click();
  await page.getByRole('heading', { name: 'Space, Ana: missed words', level: 1 }).waitFor();
  assert.deepEqual(await page.locator('maker-editor').evaluate(({ game }) => game.words), [GAME.words[0]]);
  await page.goto(`${MAKER}#classes`);
  for (const row of ['Ana 3/4', 'Ben 3/4', 'Cy Not handed in']) {
    await page.getByRole('row', { name: `${row} Not handed in`, exact: true }).waitFor();
  }
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});

test('a large grid draws what is in view, and the keyboard reaches every cell', async () => {
  const words = Array.from({ length: 100 }, (_, index) => ({ text: `word${index}` }));
  const game = { ...newGame('en', words), purpose: 'homework' };
  const page = await openResults(game);
  const marksOf = (pupil) => words.map((_, word) => (word === pupil % 100 ? '-' : '+')).join('');
  await paste(
    page,
    Array.from({ length: 300 }, (_, pupil) => linkOf(`p${pupil}`, `P${pupil}`, marksOf(pupil), game.id)).join(' '),
  );
  await page.locator('[role=grid][aria-rowcount="301"][aria-colcount="104"]').waitFor();
  await page.getByRole('button', { name: 'CSV' }).focus();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return page.locator('.results-grid :focus').evaluate(async (cell) => {
      for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
      const { x, y, width, height } = cell.getBoundingClientRect();
      const isSeen = cell.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      const heading = cell.closest('table').querySelector(`thead [aria-colindex="${cell.ariaColIndex}"]`);
      return [cell.parentElement.cells[0].innerText, heading.innerText, cell.innerText.slice(0, 1), isSeen];
    });
  };
  assert.deepEqual(await press('Tab', 'ArrowDown', 'ArrowRight', 'ArrowRight'), ['P0', 'word0', '✗', true]);
  assert.deepEqual(await press('Control+End', 'ArrowLeft', 'ArrowLeft'), ['P299', 'word99', '✗', true]);
  assert.deepEqual(await press('PageUp', 'PageUp', 'ArrowLeft'), ['P279', 'word98', '✓', true]);
  await page.locator('.results-grid').evaluate((grid) => grid.scrollTo(0, 0));
  await page.getByRole('rowheader', { name: 'P1', exact: true }).waitFor();
  assert.deepEqual(await press('ArrowUp'), ['P278', 'word98', '✓', true]);
  assert.ok((await page.locator('.results-grid td').count()) < 500);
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
