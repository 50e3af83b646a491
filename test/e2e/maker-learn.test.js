// Learn, the review on a later day, and the "Aa" panel, as a pupil meets them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { folderWith, pause, visit } from '../support/browser.js';
import { fileOf, findHandIns, gameOf, pack } from '../support/maker/packed.js';
import { site } from '../support/maker/site.js';

const words = [
  { key: 0, text: 'friend', hint: 'someone you like' },
  { key: 1, text: 'because', hint: 'gives a reason' },
];
const LEARN = gameOf([], { activity: 'learn', words, nextKey: 2 });
const linkTo = (game) => `${site}play.html#${pack(game)}`;
const button = (page, name) => page.getByRole('button', { name });

async function write(page, ...tries) {
  for (const text of tries) {
    await page.locator('pupil-learn > hangman-game input').fill(text);
    await pause(page);
    await page.keyboard.press('Enter');
  }
}

async function study(page) {
  const text = await page.locator('.word-card .word').innerText();
  await page.getByText(words.find((word) => word.text === text).hint).waitFor();
  await button(page, 'Hide it and write it').click();
  return text;
}

async function giveName(page, name) {
  await page.getByLabel('Your first name').fill(name);
  await button(page, /^Start$/).click();
}

test('Learn shows, asks and asks again, hands in first tries, and offers the missed word to her alone the next day', async () => {
  const page = await visit('about:blank', { viewport: { width: 360, height: 640 }, timezoneId: 'Pacific/Auckland' });
  await page.clock.setFixedTime('2027-03-01T23:00+13:00');
  await page.goto(linkTo({ ...LEARN, purpose: 'homework' }));
  await giveName(page, 'Ana');
  const missed = await study(page);
  assert.equal(await page.getByText(missed).count(), 0);
  await write(page, 'zzz', missed);
  await button(page, 'Next word').click();
  await write(page, await study(page));
  await page.reload();
  await button(page, 'Next word').click();
  await write(page, missed);
  await page.getByText('Right the first time: 1 of 2').waitFor();
  const handedIn = () => page.locator('pupil-hand-in input').inputValue();
  const link = await handedIn();
  assert.deepEqual(
    findHandIns(link).handIns[0].results.map(({ won }) => won),
    [false, true],
  );
  assert.equal(await button(page, 'Words to review').count(), 0);

  // In UTC it is the same day.
  await page.clock.setFixedTime('2027-03-02T07:00+13:00');
  await page.reload();
  await button(page, 'Words to review: 1').waitFor();
  await button(page, 'Start as someone else').click();
  await giveName(page, 'Ben');
  await write(page, await study(page));
  assert.equal(await button(page, 'Words to review').count(), 0);
  await button(page, 'Start as someone else').click();
  await giveName(page, 'ana');
  await button(page, 'Yes, that was me').click();
  await button(page, 'Words to review: 1').click();
  await write(page, missed);
  await page.getByText('Right the first time: 1 of 1').waitFor();
  await button(page, 'Back to the game').click();
  assert.equal(await handedIn(), link);
  assert.equal(await button(page, 'Words to review').count(), 0);
});

test('Learn and a stored choice of letters work in a file, offline', async () => {
  const page = await visit(pathToFileURL(`${folderWith({ 'game.html': fileOf(LEARN) })}/game.html`).href, { offline: true });
  const choice = readFileSync('test/fixtures/maker-reading-v1.json', 'utf8');
  await page.evaluate((text) => localStorage.setItem('hangman-elements-reading', text), choice);
  await page.reload();
  await write(page, await study(page));
  await button(page, 'Next word').waitFor();
  assert.equal(await page.locator('html').getAttribute('class'), 'larger spaced early');
});

test('a word with no meaning is shown each time, and can be written where there is no voice', async () => {
  const page = await visit('about:blank');
  await page.addInitScript(() => Object.defineProperty(window, 'speechSynthesis', { value: undefined }));
  await page.goto(linkTo(gameOf(['owl'], { activity: 'learn', speak: 'start' })));
  await button(page, 'Hide it and write it').click();
  await write(page, 'oul', 'owl');
  await button(page, 'Next word').click();
  await button(page, 'Hide it and write it').click();
  await write(page, 'owl');
  await page.getByText('Right the first time: 0 of 1').waitFor();
});

test('the Aa panel is remembered, and its typeface is fetched only when chosen', async () => {
  const page = await visit(linkTo(gameOf(['owl'])));
  const fonts = () =>
    page.evaluate(() => performance.getEntriesByType('resource').filter(({ name }) => /andika/.test(name)).length);
  const size = () =>
    page
      .locator('[part~=key]')
      .first()
      .evaluate((key) => parseFloat(getComputedStyle(key).fontSize));
  const usual = await size();
  await button(page, 'Aa').click();
  await page.getByLabel('Larger text').check();
  await page.keyboard.press('z');
  assert.equal(await fonts(), 0);
  await page.getByLabel('Letters for early readers').check();
  await page.reload();
  await page.waitForFunction(() => [...document.fonts].some(({ family, status }) => family === 'Andika' && status === 'loaded'));
  assert.ok((await size()) > usual);
  assert.deepEqual(await page.locator('hangman-game').evaluate(({ state }) => state.guesses), []);
});
