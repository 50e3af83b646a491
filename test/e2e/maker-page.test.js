import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { answerOf, visit } from '../support/browser.js';
import { FRENCH_CSV, linkOf, openMaker, pickFile, play, rowsOf, site, take, typeList } from '../support/maker/site.js';

const FRENCH_ROWS = [
  ['élève', 'Il apprend', 'École'],
  ['forêt', 'Des arbres; beaucoup', 'Nature'],
  ['garçon', 'Un enfant', 'École'],
];

async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ rules: { 'target-size': { enabled: true } } }));
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)),
    [],
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), 'the page scrolls sideways');
}

test('typing shows the table without leaving the field, and each warning has its line', async () => {
  const page = await openMaker();
  await page.getByLabel('Type, paste or drop a list').fill('owl - hoots\n\nhen - clucks\nOwl - again\n1234 - a number');
  await page.getByText('2 words · 2 hints · 2 warnings').waitFor();
  assert.deepEqual(await rowsOf(page), [
    ['owl', 'hoots', ''],
    ['hen', 'clucks', ''],
  ]);
  const [twice, number] = await page.getByRole('region', { name: 'Warnings' }).locator('li').allInnerTexts();
  assert.match(twice, /^Owl - again\s+Line 4 .* already/);
  assert.match(number, /^1234 - a number\s+Line 5 .* no letter/);

  await page.getByLabel('Read as').selectOption('Words only');
  assert.deepEqual((await rowsOf(page))[0], ['owl - hoots', '', '']);
});

test('the encoding of a file can be corrected, and a byte order mark needs no correcting', async () => {
  const page = await openMaker();
  await pickFile(page, 'excel.csv', Buffer.from(FRENCH_CSV, 'latin1'));
  await page.getByText('Choose another encoding').waitFor();
  await page.getByLabel('Encoding').selectOption('windows-1252');
  assert.deepEqual(await rowsOf(page), FRENCH_ROWS);
  assert.equal(await page.getByText('Choose another encoding').count(), 0);

  await pickFile(page, 'unicode.txt', Buffer.from(`\ufeff${FRENCH_CSV}`, 'utf16le'));
  assert.deepEqual(await rowsOf(page), FRENCH_ROWS);
});

test('a dropped file is read, and one that is no list leaves nothing to hand out', async () => {
  const page = await openMaker();
  const drop = async (name, content) => {
    const dataTransfer = await page.evaluateHandle(
      ([name, content]) => {
        const data = new DataTransfer();
        data.items.add(new File([content], name));
        return data;
      },
      [name, content],
    );
    await page.locator('h1').dispatchEvent('drop', { dataTransfer });
    await page.getByText(`From ${name}.`).waitFor();
  };
  await drop('mots.csv', FRENCH_CSV);
  assert.deepEqual(await rowsOf(page), FRENCH_ROWS);
  await page
    .locator('#file')
    .setInputFiles({ name: 'letter.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.7\n\0') });
  await page.locator('#source-status.problem', { hasText: 'PDF' }).waitFor();
  assert.deepEqual(await rowsOf(page), FRENCH_ROWS);
  await page.getByRole('button', { name: 'Clear' }).click();
  await page.getByText('An example: 4 words').waitFor();
});

test('a sheet is read from its link, and no other request leaves the site', async () => {
  const asked = [];
  const answerAsSheet = (route) => {
    const url = route.request().url();
    asked.push(url);
    const [contentType, body] = url.includes('/shared/') ? ['text/csv', FRENCH_CSV] : ['text/html', '<html>Sign in</html>'];
    return route.fulfill({ contentType, body, headers: { 'access-control-allow-origin': '*' } });
  };
  const page = await openMaker(undefined, { route: [({ href }) => !href.startsWith(site), answerAsSheet] });
  const load = async (link, expected) => {
    await page.getByLabel('Google Sheet').fill(link);
    await page.keyboard.press('Enter');
    await page.getByText(expected).waitFor();
  };
  await load('my words', 'not the link of a Google Sheet');
  await load('https://docs.google.com/spreadsheets/d/private/edit', 'Anyone with the link');
  await load('https://docs.google.com/spreadsheets/d/shared/edit#gid=7', 'From the sheet.');
  assert.deepEqual(await rowsOf(page), FRENCH_ROWS);
  await take(page, 'Download SCORM zip');
  assert.equal(asked.length, 2);
  assert.match(asked[1], /shared\/.*gid=7$/);
});

test('the settings reach the live game and the link alike', async () => {
  const maker = await openMaker('año\nniño\nsueño');
  await maker.getByLabel('Language of the words').selectOption('Spanish');
  await maker.getByLabel('Language of the buttons').selectOption('English');
  await maker.getByLabel('Lives', { exact: true }).fill('500');
  await maker.getByLabel('Rounds').fill('2');
  await maker.getByLabel('Picture').selectOption('None');
  await maker.getByLabel('Background').selectOption('Cream');
  await maker.getByRole('button', { name: 'Teal' }).click();
  for (const page of [maker, await visit(await linkOf(maker))]) {
    const game = page.locator('hangman-game');
    await game.locator('[part=key][value=ñ]').waitFor();
    assert.match(await game.locator('.meter').innerText(), /99 lives left/);
    assert.equal(await game.locator('[part=progress]').innerText(), '1 of 2');
    assert.equal(await game.locator('[part=picture]').count(), 0);
    await play(game, [true]);
    assert.equal(await game.evaluate((element) => getComputedStyle(element).color), 'rgb(61, 38, 16)');
    assert.equal(
      await game.locator('[part=again]').evaluate((button) => getComputedStyle(button).backgroundColor),
      'rgb(11, 124, 140)',
    );
  }
});

test('a link is made by keyboard alone, and is selected where there is no clipboard', async () => {
  const page = await openMaker();
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  const tabTo = async (selector) => {
    for (let presses = 0; !(await page.locator(`${selector}:focus`).count()); presses++) {
      assert.ok(presses < 50, `${selector} was not reached`);
      await page.keyboard.press('Tab');
    }
  };
  await tabTo('#list');
  await page.keyboard.type('heron');
  await tabTo('[data-copy=link]');
  await page.keyboard.press('Enter');
  const selected = await page.evaluate(() => getSelection().toString());
  assert.equal(await answerOf((await visit(selected)).locator('hangman-game')), 'heron');
  await page.bringToFront();
  await tabTo('#project');
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');
  await page.locator('#project:focus').waitFor();
});

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 320],
]) {
  test(`the maker and the player are accessible: ${colorScheme}, ${width} px`, async () => {
    const page = await openMaker('', { colorScheme, reducedMotion: 'reduce', viewport: { width, height: 720 } });
    await assertAccessible(page);
    await typeList(page, '1234');
    await assertAccessible(page);
    await pickFile(page, 'excel.csv', Buffer.from(`${FRENCH_CSV}chat;Il miaule;Animaux`, 'latin1'));
    await page.getByLabel('Secret word').fill('owl');
    await page.getByLabel('Title').fill('W'.repeat(100));
    await page.getByLabel('Background').selectOption(colorScheme === 'light' ? 'Blackboard' : 'Sky');
    await page.getByLabel('Other').fill('#ffff00');
    await assertAccessible(page);
    await page.getByRole('button', { name: 'Show large' }).click();
    await assertAccessible(page);

    const link = await linkOf(page);
    await page.goto(link);
    await play(page.locator('hangman-game'), [false]);
    await assertAccessible(page);
    await page.goto(link.slice(0, -5));
    await page.getByRole('alert').waitFor();
    await assertAccessible(page);
  });
}
