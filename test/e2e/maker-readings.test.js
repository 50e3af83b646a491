import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openMaker, pickFile, rowsOf, typeList } from '../support/maker/site.js';
import { ALTERNATING, CITIES, PLAIN_LISTS } from '../support/plain-lists.js';

const asRows = (words) => words.map(({ text, hint = '' }) => [text, hint, '']);
const box = (page) => page.getByLabel('Type, paste or drop a list');
const choice = (page, name) => page.getByRole('radio', { name });
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const untilWords = (page, count) => page.getByText(`Words to play: ${count}`).waitFor();

async function paste(page, text) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await box(page).press('ControlOrMeta+V');
}

for (const { text, words } of PLAIN_LISTS) {
  test(`${JSON.stringify(text)} is added as typed, pasted with no further press or chosen as a file`, async () => {
    const page = await openMaker();
    await paste(page, text);
    await untilWords(page, words.length);
    assert.deepEqual(await rowsOf(page), asRows(words));
    await press(page, 'Clear');
    await pickFile(page, 'words.txt', Buffer.from(text));
    assert.deepEqual(await rowsOf(page), asRows(words));
  });
}

test('one press replaces what was just added, and the choice outlasts more typing, the preview and a reload', async () => {
  const page = await openMaker();
  await pickFile(page, 'first.txt', Buffer.from('emu'));
  await typeList(page, ALTERNATING.text);
  await untilWords(page, 7);
  assert.ok(await choice(page, 'As written').isChecked());
  await choice(page, 'Every second line is a hint').click();
  const words = [{ text: 'emu' }, ...ALTERNATING.words];
  assert.deepEqual(await rowsOf(page), asRows(words));

  await page.keyboard.press('ArrowUp');
  await untilWords(page, 7);
  await page.keyboard.press('ArrowDown');
  await untilWords(page, 4);

  await box(page).press('ControlOrMeta+End');
  await page.keyboard.type('\nhen\nclucks');
  await page.keyboard.press('Tab');
  words.push({ text: 'hen', hint: 'clucks' });
  assert.deepEqual(await rowsOf(page), asRows(words));
  await press(page, 'Check how it was read');
  assert.ok(await choice(page, 'Every second line is a hint').isChecked());
  await press(page, 'Use these words');
  await page.reload();
  await untilWords(page, 5);
  assert.deepEqual(await rowsOf(page), asRows(words));
});

test('a choice does not pass to another list that takes the place of the first', async () => {
  const page = await openMaker(ALTERNATING.text);
  await choice(page, 'Every second line is a hint').click();
  await typeList(page, CITIES.text);
  assert.deepEqual(await rowsOf(page), asRows(CITIES.words));
});

test('what was left out of a pasted list is named with no press', async () => {
  const page = await openMaker();
  await paste(page, 'My week of birds\n\nword,hint\nowl,hoots\nhen,clucks');
  await untilWords(page, 2);
  await page.getByRole('listitem').filter({ hasText: 'My week of birds' }).waitFor();
});

test('only a language that she chose picks its column', async () => {
  const list = 'Spanish,English\nperro,dog';
  const page = await openMaker(list);
  assert.deepEqual(await rowsOf(page), [['perro', 'dog', '']]);
  await press(page, 'Clear');
  await page.getByLabel('Language of the words').selectOption('en');
  await typeList(page, list);
  await pickFile(page, 'more.csv', Buffer.from('Spanish,English\ngato,cat'));
  assert.deepEqual(
    await rowsOf(page),
    asRows([
      { text: 'dog', hint: 'perro' },
      { text: 'cat', hint: 'gato' },
    ]),
  );
});

test('notation is read in a list and in a row, and she can correct it or keep what she wrote', async () => {
  const page = await openMaker('petit(e) - small\ndie Frau, -en - woman\nowl - hoots');
  const field = (name) => page.getByLabel(name, { exact: true });
  const values = (...names) => Promise.all(names.map((name) => field(name).inputValue()));
  await untilWords(page, 3);
  assert.deepEqual(await values('Word 1', 'Also right 1', 'Hint 1', 'Note 2'), ['petit', 'petite', 'small', '-en']);
  await choice(page, 'As written').click();
  assert.deepEqual(await values('Word 1', 'Word 2'), ['petit(e)', 'die Frau, -en']);
  await choice(page, 'As a textbook’s notation').click();

  await field('Also right 1').fill('petite, menu');
  await field('Word 3').fill('colo(u)r');
  await page.keyboard.press('Tab');
  assert.deepEqual(await values('Also right 1', 'Word 3', 'Also right 3'), ['petite; menu', 'color', 'colour']);
  await press(page, 'Undo');
  assert.deepEqual(await values('Word 3', 'Also right 3'), ['colo(u)r', '']);

  await press(page, 'Other answers and notes');
  await press(page, 'Swap word and hint');
  assert.deepEqual(await values('Word 1', 'Also right 1', 'Hint 1'), ['small', '', 'petit / petite / menu']);
  await press(page, 'Swap word and hint');
  assert.deepEqual(await values('Word 1', 'Also right 1', 'Hint 1'), ['petit', 'petite; menu', 'small']);
});
