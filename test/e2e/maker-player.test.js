import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { answerOf, folderWith, visit } from '../support/browser.js';
import { fileOf, findHandIns, gameOf, pack } from '../support/maker/packed.js';
import { play, site } from '../support/maker/site.js';
import { startSheet } from '../support/sheet/server.js';

const linkTo = (game) => `${site}play.html#${pack(game)}`;
const homework = (texts, fields) => gameOf(texts, { purpose: 'homework', ...fields });
const gameIn = (page) => page.locator('hangman-game');
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const handedIn = (page) => page.locator('[slot=result] input').inputValue();
const guessesIn = (page) => gameIn(page).evaluate(({ state }) => state.guesses.map(({ text }) => text).join(''));

async function giveName(page, name) {
  await page.locator('#pupil:focus').waitFor();
  await page.keyboard.type(`${name}\n`);
  await answerOf(gameIn(page));
}

test('a link resumes after a reload, and a second tab follows it', async () => {
  const page = await visit(linkTo(gameOf(['owl', 'hen', 'jay'])));
  await play(gameIn(page), [true]);
  await press(page, 'Next word');
  const word = await answerOf(gameIn(page));
  await page.keyboard.press('z');
  await page.reload();
  assert.deepEqual([await answerOf(gameIn(page)), await guessesIn(page)], [word, 'z']);

  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await answerOf(gameIn(tab));
  await tab.keyboard.press('q');
  await page.waitForFunction(() => document.querySelector('hangman-game').state?.lives === 1);
  await page.keyboard.type(word);
  await tab.locator('[part=end]').waitFor();
  assert.equal(await tab.locator('[part=progress]').innerText(), '2 of 3');
});

test('homework takes a name, and its hand-in outlives a reload, practice and the next pupil', async () => {
  const game = homework(['owl', 'hen']);
  const page = await visit(linkTo(game), { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.getByLabel('Your first name').fill('  ');
  await press(page, 'Start');
  await giveName(page, '<b>Zoe');
  assert.equal(await guessesIn(page), '');
  const words = await play(gameIn(page), [true, false]);
  await page.locator('[slot=result]').getByText('<b>Zoe', { exact: true }).waitFor();
  assert.equal(await page.locator('[part=end], [slot=result]').getByText('1 of 2').count(), 1);
  await page.locator('pupil-hand-in svg').waitFor();
  await press(page, 'Copy');
  await page.getByText('Copied.').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${site}maker.html#h1.`));
  const [{ gameId, name, results }] = findHandIns(link).handIns;
  const [first, second] = words.map((word) => game.words.find(({ text }) => text === word).key);
  assert.deepEqual([gameId, name], [game.id, '<b>Zoe']);
  assert.deepEqual(results, [
    { key: first, won: true, misses: 0 },
    { key: second, won: false, misses: 3 },
  ]);

  await page.reload();
  assert.equal(await handedIn(page), link);
  await page.locator('[part=practise]').click();
  await play(gameIn(page), [true]);
  assert.equal(await handedIn(page), link);

  await press(page, 'Start as someone else');
  await giveName(page, 'Ben');
  assert.equal(await page.locator('[part=progress]').innerText(), '1 of 2');
  assert.equal(await page.getByText('Zoe').count(), 0);
  await press(page, 'Start as someone else');
  await page.getByLabel('Your first name').fill('<b>zoe');
  await press(page, 'Start');
  await press(page, 'Yes, that was me');
  assert.equal(await handedIn(page), link);
});

test('a pupil picks her name, and a second one with that name gets her own game', async () => {
  const page = await visit(linkTo(homework(['owl'], { pupils: ['Ana', 'Ben'], isLocked: true })));
  await press(page, 'Ana');
  await play(gameIn(page), [true]);
  assert.equal(findHandIns(await handedIn(page)).handIns[0].name, 'Ana');
  assert.equal(await page.getByRole('link').count(), 0);
  await press(page, 'Start as someone else');
  await page.locator('#pupil:focus').waitFor();
  await page.keyboard.type('ana\n\n');
  await press(page, 'No, I have the same name');
  await page.getByText('Add the first letter of your last name.').waitFor();
  await giveName(page, 'K');
  await play(gameIn(page), [false]);
  const [{ name, results }] = findHandIns(await handedIn(page)).handIns;
  assert.deepEqual([name, results[0].won], ['Ana K', false]);
});

test('a name that is typed on another keyboard is still the one on the class list', async () => {
  const page = await visit(linkTo(homework(['owl'], { pupils: ['İrem O’Neil'] })));
  await giveName(page, "irem o'neil");
  await play(gameIn(page), [true]);
  assert.equal(findHandIns(await handedIn(page)).handIns[0].name, 'İrem O’Neil');
});

test('the sheet gets an added word once, and a better try only when she hands it in', async (context) => {
  const sheet = await startSheet();
  context.after(() => sheet.close());
  const game = homework(['owl', 'hen'], { sheet: { url: sheet.url } });
  const page = await visit(linkTo({ ...game, words: game.words.slice(0, 1) }));
  const saved = () => page.locator('[slot=result]').getByText('Your result is in the class sheet.').waitFor();
  const rows = () => sheet.rows('Homework').filter((row) => JSON.stringify(row).includes('Ana'));
  await giveName(page, 'Ana');
  await play(gameIn(page), [false]);
  await saved();
  await page.goto(linkTo(game));
  await press(page, 'Continue as Ana');
  await press(page, 'Next word');
  await play(gameIn(page), [true]);
  await saved();
  assert.deepEqual(
    rows().map((row) => JSON.stringify(row).includes('owl')),
    [true, false],
  );

  await page.locator('[part=again]').click();
  await play(gameIn(page), [true, true]);
  await page.reload();
  await page.getByText('You did better: 2 of 2.').waitFor();
  assert.deepEqual([rows().length, await page.locator('[slot=result] input').count()], [2, 0]);
  await press(page, 'Hand in this new try too');
  await saved();
  assert.equal(rows().length, 3);
});

test('homework that is opened afresh asks who is there, and its clock waits', async () => {
  const page = await visit(linkTo(homework(['owl'], { timeLimit: 60 })));
  await giveName(page, 'Ana');
  await page.keyboard.press('z');
  const later = await page.context().newPage();
  const link = page.url();
  await page.close();
  await later.clock.install();
  await later.goto(link);
  await later.getByRole('button', { name: 'Continue as Ana' }).waitFor();
  await later.keyboard.press('q');
  await later.clock.fastForward(120_000);
  await press(later, 'Continue as Ana');
  await answerOf(gameIn(later));
  await later.keyboard.press('x');
  assert.equal(await guessesIn(later), 'zx');
});

test('a second tab gives no time back', async () => {
  const link = linkTo(gameOf(['owl'], { timeLimit: 600 }));
  const timeLeft = (tab) => tab.locator('hangman-game').evaluate(({ session }) => session.game.checkTime());
  const page = await visit('about:blank');
  await page.clock.install();
  await page.goto(link);
  await answerOf(page.locator('hangman-game'));
  await page.clock.fastForward(100_000);
  const second = await page.context().newPage();
  await second.goto(link);
  await second.waitForFunction(() => document.querySelector('hangman-game')?.session.game?.checkTime() <= 500);
  assert.ok((await timeLeft(page)) <= 500);
});

test('the pupils’ scripts hold none of the teacher’s text', () => {
  const holds = (name) => /Hand it out|Add your words|My games|Homework results/.test(readFileSync(`site/${name}.js`, 'utf8'));
  assert.deepEqual(['maker', 'link-player', 'file-player'].map(holds), [true, false, false]);
});

test('"start as someone else" asks first, and typing meanwhile makes no guess', async () => {
  const page = await visit(linkTo(gameOf(['owl'])));
  await answerOf(gameIn(page));
  await page.keyboard.press('z');
  await press(page, 'Start as someone else');
  await page.keyboard.press('q');
  await press(page, 'Cancel');
  assert.equal(await guessesIn(page), 'z');
});

test('an offline file links to its maker, or gives a code, also with storage blocked', async () => {
  const game = homework(['owl']);
  const folder = folderWith({ 'linked.html': fileOf(game, `${site}maker.html`), 'alone.html': fileOf(game) });
  for (const [name, start] of [
    ['linked', `${site}maker.html#h1.`],
    ['alone', 'h1.'],
  ]) {
    const page = await visit('about:blank');
    await page.addInitScript(`Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })`);
    await page.goto(pathToFileURL(`${folder}/${name}.html`).href);
    await giveName(page, 'Ana');
    await page.keyboard.type('owl');
    assert.ok((await handedIn(page)).startsWith(start));
    await page.getByText('This browser keeps nothing.').waitFor();
  }
});

test('a class sheet that fails is reported, and gets the hand-in on the next visit', async (context) => {
  const sheet = await startSheet();
  context.after(() => sheet.close());
  sheet.fault = () => 'html';
  const page = await visit(linkTo(homework(['owl'], { sheet: { url: sheet.url } })));
  await giveName(page, 'Ana');
  await page.keyboard.type('owl');
  await page.getByText('The class sheet has not answered.').waitFor();
  assert.equal(findHandIns(await handedIn(page)).handIns.length, 1);
  sheet.fault = undefined;
  await page.reload();
  await page.getByText('Your result is in the class sheet.').waitFor();
  assert.equal(sheet.rows('Homework').filter((row) => JSON.stringify(row).includes('Ana')).length, 1);
});

test('a challenge ends with "make your own", and no replay', async () => {
  const page = await visit(linkTo(gameOf(['owl'], { purpose: 'challenge' })));
  await play(gameIn(page), [false]);
  assert.equal(await gameIn(page).getByRole('link', { name: 'Make your own game' }).getAttribute('href'), `${site}maker.html`);
  assert.equal(await page.locator('[part=end]').getByRole('button').count(), 0);
});

test("the language is the game's, else the browser's, and a switch keeps the round", async () => {
  const langOf = (page) => gameIn(page).getAttribute('lang');
  assert.equal(await langOf(await visit(linkTo(gameOf(['owl'], { lang: 'de' })), { locale: 'es' })), 'de');
  const page = await visit(linkTo(gameOf(['owl'])), { locale: 'es' });
  await answerOf(gameIn(page));
  await page.keyboard.press('z');
  assert.equal(await langOf(page), 'es');
  await page.locator('select.language').selectOption('he');
  await page.locator('hangman-game[lang=he]').waitFor();
  assert.deepEqual([await langOf(page), await guessesIn(page)], ['he', 'z']);
});

test('a link that is empty or cut off says so', async () => {
  const page = await visit(`${site}play.html`);
  await page.getByRole('alert').getByText('This link holds no game').waitFor();
  await page.goto(linkTo(gameOf(['owl'])).slice(0, -9));
  await page.getByRole('alert').getByText('This link is damaged').waitFor();
});
