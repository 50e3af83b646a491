import assert from 'node:assert/strict';
import { test } from 'node:test';
import { linkOf, openMaker, pickFile, rowsOf } from '../support/maker/site.js';
import { addClass, assignNextWeek, button, heading, workbookOf } from '../support/maker/term.js';

const WEEKS = {
  'Week 1': [
    ['owl', 'hoots'],
    ['emu', 'runs'],
  ],
  'Week 2': [
    ['cod', 'swims'],
    ['eel', 'wriggles'],
  ],
};

const wordsOf = async (page) => (await rowsOf(page)).map(([word]) => word);
const activity = (page, name) => page.locator('maker-editor').getByRole('radio', { name });

async function openTerm() {
  const page = await openMaker();
  await pickFile(page, 'term.xlsx', workbookOf(WEEKS));
  await page.getByLabel('Title').fill('Spring');
  await assignNextWeek(page, 'Week 1');
  return page;
}

test('a workbook gives each week and each group an assignment, and My games lists them', async () => {
  const page = await openTerm();
  assert.deepEqual(await wordsOf(page), ['owl', 'emu']);
  assert.ok(await page.getByRole('switch', { name: 'Set as homework' }).isChecked());

  await button(page, 'New assignment').dblclick();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('checkbox', { name: 'Week 2' }).uncheck();
  assert.ok(await button(dialog, 'Make the assignment').isDisabled());
  await dialog.getByRole('checkbox', { name: 'Week 2' }).check();
  await button(dialog, 'Week 1: 2 words').click();
  await dialog.getByRole('checkbox', { name: 'emu' }).check();
  await dialog.getByRole('radio', { name: 'Tiles' }).check();
  await dialog.getByLabel('Title').fill('Blue group');
  await button(dialog, 'Make the assignment').dblclick();
  await heading(page, 'Blue group').waitFor();
  assert.deepEqual(await wordsOf(page), ['emu', 'cod', 'eel']);
  assert.ok(await activity(page, /^Tiles/).isChecked());

  await page.getByRole('link', { name: 'My games' }).click();
  const rows = page.locator('.game-assignments bdi');
  await button(page, 'Delete: Week 1').click();
  await page.locator('.undo:focus').waitFor();
  assert.deepEqual(await rows.allTextContents(), ['Blue group', 'Spring']);
  await button(page, 'Undo').click();
  await page.locator('.game-assignments a:focus').waitFor();
  await button(page, 'Delete').click();
  await page.locator('.deleted .undo:focus').click();
  await page.getByRole('link', { name: /^Blue group/ }).waitFor();
  assert.deepEqual(await rows.allTextContents(), ['Blue group', 'Week 1', 'Spring']);
});

test('an assignment that may be out becomes a test only as a new one, unless she says otherwise', async () => {
  const page = await openTerm();
  await activity(page, /^Learn/).check();
  const practice = await linkOf(page);
  await button(page, 'Copy link').click();
  await activity(page, /^Spelling test/).click();
  await page.keyboard.press('Escape');
  assert.ok(await activity(page, /^Learn/).isChecked());

  await activity(page, /^Spelling test/).click();
  await page.keyboard.press('Enter');
  await heading(page, 'Week 1 · Spelling test').waitFor();
  assert.deepEqual(await wordsOf(page), ['owl', 'emu']);
  assert.notEqual(await linkOf(page), practice);

  await page.getByRole('link', { name: 'Week 1 Learn' }).click();
  await heading(page, 'Week 1').waitFor();
  assert.equal(await linkOf(page), practice);
  const homework = page.getByRole('switch', { name: 'Set as homework' });
  await homework.click();
  await button(page, 'Change this one instead').click();
  assert.equal(await homework.isChecked(), false);
  assert.equal(await page.getByRole('navigation', { name: 'Assignments' }).getByRole('link').count(), 3);
});

test('typing a name does not read the whole library again for each key', async () => {
  const page = await openMaker('owl');
  await page.getByRole('link', { name: 'My games' }).click();
  await button(page, 'Rename').click();
  await page.locator('maker-game-card').evaluate((card) => (globalThis.drawn = card.saved));
  await page.keyboard.type('Night birds', { delay: 20 });
  assert.ok(await page.locator('maker-game-card').evaluate((card) => globalThis.drawn === card.saved));
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Night birds' }).waitFor();
});

test('homework goes to the class last used', async () => {
  const page = await openMaker();
  await addClass(page, '3A', ['Ana']);
  await addClass(page, '3B', ['Ben']);
  const setHomework = async () => {
    await page.getByRole('link', { name: 'My games' }).click();
    await page.getByRole('link', { name: 'New game' }).click();
    await page.getByRole('switch', { name: 'Set as homework' }).check();
  };
  await setHomework();
  await page.getByLabel('Class', { exact: true }).selectOption({ label: '3B' });
  await setHomework();
  await page.locator('#assignment-class option:checked', { hasText: '3B' }).waitFor({ state: 'attached' });
});
