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

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const field = (page, label) => page.getByLabel(label, { exact: true });
const box = (page) => page.getByLabel('Type, paste or drop a list');
const textsOf = async (page) => (await rowsOf(page)).map(([text]) => text);

/** Up to the list's preview. */
const offerFile = (page, name, buffer) =>
  page.locator('maker-list-input [type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer });

async function paste(page, text) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await box(page).press('ControlOrMeta+V');
}

test('typing shows the table without leaving the field, and each warning has its line', async () => {
  const page = await openMaker();
  await box(page).fill('owl - hoots\n\nhen - clucks\nOwl - again\n1234 - a number');
  await page.getByText('Lines that were left out or need a look: 2').waitFor();
  assert.deepEqual(await rowsOf(page), [
    ['owl', 'hoots', ''],
    ['hen', 'clucks', ''],
  ]);
  assert.equal(await page.getByText('(auto)').count(), 0);

  await press(page, 'Check how it was read');
  await page.getByText(/Left out: .*line 4/).waitFor();
  await page.getByText(/Left out: .*line 5/).waitFor();
  await page.locator('hangman-list-preview').getByRole('button', { name: 'Swap word and hint' }).click();
  await press(page, 'Use these words');
  assert.deepEqual(await textsOf(page), ['hoots', 'clucks', 'again', 'a number']);
});

test('a clean list is pasted with no further step, a garbled one is asked about, and her own link opens its game', async () => {
  const page = await openMaker();
  await paste(page, 'owl\thoots\nhen\tclucks');
  await page.getByText('Words to play: 2').waitFor();
  const link = await linkOf(page);

  const other = await openMaker();
  await paste(other, 'chat\n\ufffdl\ufffdve');
  await other.getByText('Some letters could not be read').waitFor();
  await press(other, 'Cancel');
  await paste(other, link);
  await other.getByText('Words to play: 2').waitFor();
  assert.deepEqual(await textsOf(other), ['owl', 'hen']);
});

test('the encoding of a file can be corrected, and a byte order mark needs no correcting', async () => {
  const page = await openMaker();
  await offerFile(page, 'excel.csv', Buffer.from(FRENCH_CSV, 'latin1'));
  await page.getByText('Some letters could not be read').waitFor();
  assert.ok(await page.getByRole('button', { name: 'Use these words' }).isDisabled());
  await page.getByLabel('windows-1252').check();
  await press(page, 'Use these words');
  assert.deepEqual(await rowsOf(page), FRENCH_ROWS);

  await press(page, 'Undo');
  assert.deepEqual(await rowsOf(page), []);
  await pickFile(page, 'unicode.txt', Buffer.from(`\ufeff${FRENCH_CSV}`, 'utf16le'));
  assert.deepEqual(await rowsOf(page), FRENCH_ROWS);
});

test('a dropped file is read, one that is no list changes nothing, and Clear can be undone', async () => {
  const page = await openMaker();
  await box(page).waitFor();
  const dataTransfer = await page.evaluateHandle((content) => {
    const data = new DataTransfer();
    data.items.add(new File([content], 'mots.csv'));
    return data;
  }, FRENCH_CSV);
  await page.locator('h1').dispatchEvent('drop', { dataTransfer });
  await press(page, 'Use these words');
  assert.deepEqual(await rowsOf(page), FRENCH_ROWS);
  await offerFile(page, 'letter.pdf', Buffer.from('%PDF-1.7\n\0'));
  await page.getByRole('alert').filter({ hasText: 'PDF' }).waitFor();
  await press(page, 'Cancel');
  assert.deepEqual(await rowsOf(page), FRENCH_ROWS);

  await press(page, 'Clear');
  await page.getByText('Words to play: 0').waitFor();
  await press(page, 'Try an example');
  await page.getByText('Words to play: 4').waitFor();
  await press(page, 'Undo');
  await page.getByText('Removed all the words.').waitFor();
  await page.getByRole('button', { name: 'Undo' }).press('Enter');
  assert.deepEqual(await rowsOf(page), FRENCH_ROWS);
});

test('a wiped box, a wrong file and Clear can each be undone after a reload', async () => {
  const page = await openMaker('owl\nhen');
  await box(page).fill('emu');
  await page.getByText('Words removed: 2').waitFor();
  await pickFile(page, 'letter.txt', Buffer.from('Dear parents'));
  await press(page, 'Clear');
  await page.getByRole('link', { name: 'Results' }).click();
  await page.getByText('No hand-ins yet').waitFor();
  await page.goBack();
  await page.reload();
  for (const texts of [['emu', 'Dear parents'], ['emu'], ['owl', 'hen']]) {
    await press(page, 'Undo');
    assert.deepEqual(await textsOf(page), texts);
  }
});

test('Chinese characters get advice, in the box, in a row and in a challenge', async () => {
  const page = await openMaker('猫 - cat');
  await page.getByText(/“猫” cannot be guessed. Use their reading/).waitFor();
  await typeList(page, 'ねこ');
  await field(page, 'Word 1').fill('犬');
  await page.getByText(/“犬” cannot be guessed/).waitFor();
  await page.goto(`${site}maker.html#challenge`);
  await page.getByLabel('Secret word').fill('鳥');
  await page.getByText(/“鳥” cannot be guessed/).waitFor();
});

test('a sheet’s link is previewed, and no other request leaves the site', async () => {
  const asked = [];
  const answerAsSheet = (route) => {
    const url = route.request().url();
    asked.push(url);
    const [contentType, body] = url.includes('/shared/') ? ['text/csv', FRENCH_CSV] : ['text/html', '<html>Sign in</html>'];
    return route.fulfill({ contentType, body, headers: { 'access-control-allow-origin': '*' } });
  };
  const page = await openMaker(undefined, { route: [({ href }) => !href.startsWith(site), answerAsSheet] });
  const load = async (link, expected) => {
    await box(page).fill(link);
    await page.getByText(expected).waitFor();
  };
  await load('https://docs.google.com/document/d/letter/edit', 'not the link of a Google Sheet');
  await load('https://docs.google.com/spreadsheets/d/private/edit', 'Anyone with the link');
  await load('https://docs.google.com/spreadsheets/d/shared/edit#gid=7', 'Words: 3');
  assert.deepEqual(await rowsOf(page), []);
  await press(page, 'Use these words');
  assert.deepEqual(await rowsOf(page), FRENCH_ROWS);
  await take(page, 'Download SCORM zip');
  assert.equal(asked.length, 2);
  assert.match(asked[1], /shared\/.*gid=7$/);
});

test('rows are corrected, added and removed, faults are marked, and a reload loses no key', async () => {
  const page = await openMaker('owl - hoots\nhne - clucks\ncafÃ© - a drink');
  await page.getByText('Rows with garbled letters: 1').waitFor();
  await press(page, 'Show me');
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.type('tea');
  assert.equal(await page.getByText('garbled').count(), 0);
  await field(page, 'Word 2').fill('hen');
  await field(page, 'Hint 3').press('Enter');
  await page.keyboard.type('Owl');
  await page.getByText('it is in the list already').waitFor();
  await page.getByRole('button', { name: 'Remove row 1' }).dblclick();
  assert.deepEqual(await textsOf(page), ['hen', 'tea', 'Owl']);
  await press(page, 'Undo');
  await box(page).pressSequentially('crow');
  await page.reload();
  await page.getByText('Words to play: 4').waitFor();
  assert.deepEqual(await textsOf(page), ['owl', 'hen', 'tea', 'Owl', 'crow']);
});

test('a long list is shown a page at a time', async () => {
  const letters = (number) => [...String(number)].map((digit) => 'abcdefghij'[digit]).join('');
  const page = await openMaker();
  await pickFile(page, 'long.txt', Buffer.from(Array.from({ length: 20_000 }, (_, number) => `w${letters(number)}`).join('\n')));
  await page.getByText('1–20 of 20000').waitFor();
  assert.equal((await rowsOf(page)).length, 20);
  await field(page, 'Page').fill('5000');
  await page.keyboard.press('Enter');
  await field(page, 'Word 20000').fill('wa');
  await page.getByText('Words to play: 19999').waitFor();
});

test('a word gets a suggested emoji, a typed one or her own image, scaled down', async () => {
  const page = await openMaker();
  await pickFile(page, 'words.csv', Buffer.from('word,language\nel perro,es\nxilema\nfloema'));
  await page.locator('option:checked', { hasText: 'Spanish (auto)' }).waitFor({ state: 'attached' });
  await press(page, 'Suggest pictures');
  await page.getByText('Pictures added: 1').waitFor();
  assert.equal(await field(page, 'Picture 1').innerText(), '🐕');
  await press(page, 'Suggest pictures');
  await page.getByText('No new pictures were found').waitFor();

  await press(page, 'Picture 2');
  await page.getByLabel('An emoji').fill('tree.png');
  await page.keyboard.press('Enter');
  await page.getByText('Enter an emoji').waitFor();
  await assertAccessible(page);
  await page.getByLabel('An emoji').fill('🌳');
  await page.keyboard.press('Enter');
  assert.equal(await page.locator('.row-picture:focus').innerText(), '🌳');

  const photo = await page.screenshot({ clip: { x: 0, y: 0, width: 600, height: 300 } });
  await press(page, 'Picture 3');
  const picker = page.locator('.picture-dialog [type=file]');
  await picker.setInputFiles({ name: 'notes.png', mimeType: 'image/png', buffer: Buffer.from('no image') });
  await page.getByText('cannot be opened as an image').waitFor();
  await picker.setInputFiles({ name: 'photo.png', mimeType: 'image/png', buffer: photo });
  const size = await page.locator('.row-picture img').evaluate(async (image) => {
    await image.decode();
    return [image.src.slice(0, 15), image.naturalWidth, image.naturalHeight];
  });
  assert.deepEqual(size, ['data:image/jpeg', 240, 120]);
});

test('the settings reach the live game and the link alike', async () => {
  const maker = await openMaker('año\nniño\nsueño');
  await maker.getByLabel('Language of the words').selectOption('Spanish');
  await maker.getByText('More settings').click();
  await maker.getByLabel('Language of the buttons').selectOption('English');
  await field(maker, 'Lives').fill('500');
  await maker.getByLabel('Rounds').fill('2');
  assert.equal(await field(maker, 'Lives').inputValue(), '99');
  await maker.getByLabel('No scene').check();
  await maker.getByLabel('Background').selectOption('Cream');
  await press(maker, 'Teal');
  for (const page of [maker, await visit(await linkOf(maker))]) {
    const game = page.locator('hangman-game');
    await game.locator('[part=progress]', { hasText: '1 of 2' }).waitFor();
    await game.locator('[part~=key][value=ñ]').waitFor();
    assert.match(await game.locator('.meter').innerText(), /99 lives left/);
    assert.equal(await game.locator('[part=picture]').count(), 0);
    await play(game, [true]);
    assert.equal(await game.evaluate((element) => getComputedStyle(element).color), 'rgb(61, 38, 16)');
    assert.equal(
      await game.locator('[part=again]').evaluate((button) => getComputedStyle(button).backgroundColor),
      'rgb(11, 124, 140)',
    );
  }
});

test('the preview is silent, takes no typing, and keeps its round while the title is typed', async () => {
  const page = await openMaker('heron');
  await page.getByText('More settings').click();
  await field(page, 'Lives').fill('9');
  await page.getByRole('radio', { name: 'Spelling test' }).check();
  await field(page, 'Lives').waitFor({ state: 'detached' });
  await page.getByRole('radio', { name: 'Hangman' }).check();
  assert.equal(await field(page, 'Lives').inputValue(), '7');
  await field(page, 'Lives').fill('10');
  await page.getByRole('switch', { name: 'Sound effects' }).check();
  await page.getByText('This preview is silent').waitFor();
  const game = page.locator('hangman-game');
  await game.locator('.meter', { hasText: '10 lives left' }).waitFor();
  await game.locator('[part~=key][value=z]').click();
  await page.clock.install();
  await field(page, 'Title').pressSequentially('Week two');
  await page.clock.runFor(2000);
  assert.equal(await page.locator('#title:focus').inputValue(), 'Week two');
  const seen = await game.evaluate(({ state, speak, sounds }) => [state.guesses.map(({ text }) => text), !!speak, !!sounds]);
  assert.deepEqual(seen, [['z'], false, false]);
});

test('homework takes only a class sheet’s address that can work', async () => {
  const page = await openMaker('heron');
  await page.getByRole('switch', { name: 'Set as homework' }).check();
  const address = page.getByLabel('class sheet’s address');
  const stored = () => page.locator('maker-editor').evaluate(({ game }) => [game.purpose, game.sheet]);
  await address.fill('https://docs.google.com/spreadsheets/d/abc/edit');
  await page.getByLabel('Class code').fill('4b');
  await page.getByText('This address is not used').waitFor();
  assert.deepEqual(await stored(), ['homework', undefined]);
  await address.fill('https://script.google.com/macros/s/abc/exec');
  assert.deepEqual(await stored(), ['homework', { url: 'https://script.google.com/macros/s/abc/exec', classCode: '4b' }]);
});

test('a link is made by keyboard alone, and is selected where there is no clipboard', async () => {
  const page = await openMaker();
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  const isFocused = (control) => control.and(page.locator(':focus')).count();
  const tabTo = async (control) => {
    for (let presses = 0; !(await isFocused(control)); presses++) {
      assert.ok(presses < 60, `${control} was not reached`);
      await page.keyboard.press('Tab');
    }
  };
  await box(page).waitFor();
  await tabTo(box(page));
  await page.keyboard.type('heron');
  await tabTo(page.getByRole('button', { name: 'Copy link' }));
  await page.keyboard.press('Enter');
  const selected = await page.evaluate(() => getSelection().toString());
  assert.equal(await answerOf((await visit(selected)).locator('hangman-game')), 'heron');
  await page.bringToFront();
  const showLarge = page.getByRole('button', { name: 'Show large' });
  await tabTo(showLarge);
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');
  await showLarge.and(page.locator(':focus')).waitFor();
});

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 320],
]) {
  test(`the maker and the player are accessible: ${colorScheme}, ${width} px`, async () => {
    const page = await openMaker('', { colorScheme, reducedMotion: 'reduce', viewport: { width, height: 720 } });
    await box(page).waitFor();
    await assertAccessible(page);
    await typeList(page, '1234');
    await offerFile(page, 'excel.csv', Buffer.from(FRENCH_CSV, 'latin1'));
    await page.getByLabel('windows-1252').check();
    await assertAccessible(page);
    await press(page, 'Use these words');
    await field(page, 'Word 2').fill('élève');
    await field(page, 'Title').fill('W'.repeat(100));
    await page.getByText('More settings').click();
    await page.getByLabel('Background').selectOption(colorScheme === 'light' ? 'Blackboard' : 'Sky');
    await page.getByLabel('Other colour').fill('#ffff00');
    const link = await linkOf(page);
    await page.getByRole('switch', { name: 'Set as homework' }).check();
    await assertAccessible(page);
    await press(page, 'Show large');
    await assertAccessible(page);

    await page.goto(link);
    await play(page.locator('hangman-game'), [false]);
    await assertAccessible(page);
    await page.goto(link.slice(0, -5));
    await page.getByRole('alert').waitFor();
    await assertAccessible(page);
  });
}
