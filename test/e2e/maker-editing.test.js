import assert from 'node:assert/strict';
import { test } from 'node:test';
import { handInLink } from '../support/maker/packed.js';
import { openMaker, pickFile, rowsOf, site, typeList } from '../support/maker/site.js';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const field = (page, name) => page.getByLabel(name, { exact: true });
const keysOf = (page) => page.locator('.word-rows li').evaluateAll((rows) => rows.map(({ dataset }) => Number(dataset.key)));

test('a word keeps its key through a typo fix and a paste after a reload, and another word gets a new one', async () => {
  const page = await openMaker('cat\ngirafe\nelefant');
  const retype = async (name, text) => {
    await field(page, name).selectText();
    await page.keyboard.type(text);
    assert.equal(await field(page, name).inputValue(), text);
  };
  await retype('Word 1', 'car');
  await retype('Word 2', 'giraffe');
  await retype('Word 3', 'elephant');
  await press(page, 'Keep the results of “elefant”');
  assert.deepEqual(await keysOf(page), [3, 1, 2]);
  await press(page, 'Clear');
  await page.reload();
  await typeList(page, 'elephant\ncar\ngiraffe\ncat');
  assert.deepEqual(await keysOf(page), [2, 3, 1, 0]);
});

test('Undo takes back a slip, Redo makes it again, and the language follows a swap or is asked for', async () => {
  const page = await openMaker();
  await pickFile(page, 'words.csv', Buffer.from('Spanish,French\nniño,élève\ngato,chat'));
  await field(page, 'Hint 2').press('End');
  await page.keyboard.type('xx');
  await press(page, 'Undo');
  assert.deepEqual((await rowsOf(page))[1], ['gato', 'chat', '']);
  await press(page, 'Redo');
  assert.deepEqual((await rowsOf(page))[1], ['gato', 'chatxx', '']);

  const language = page.getByLabel('Language of the words');
  await press(page, 'Swap word and hint');
  assert.equal(await language.inputValue(), 'fr');
  await language.selectOption('en');
  await page.getByText('has no é, è.').waitFor();
  await press(page, 'French');
  assert.equal(await language.inputValue(), 'fr');
  assert.equal(await page.locator('.language-question').count(), 0);
});

test('a long chat that ends in a hand-in is taken as hand-ins on Edit', async () => {
  const page = await openMaker('owl');
  const gameId = /[\da-f]{12}/.exec(new URL(page.url()).hash)[0];
  const link = handInLink(
    { id: 'one', gameId, name: 'Ana', at: 1, results: [{ key: 0, won: true, misses: 0 }] },
    `${site}maker.html`,
  );
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'chat.txt'));
      return transfer;
    },
    `${'See you on Monday\n'.repeat(13_000)}${link}`,
  );
  await page.locator('#list').dispatchEvent('drop', { dataTransfer });
  await page.getByText(/1 new hand-in|hand-ins: 1/i).waitFor();
});
