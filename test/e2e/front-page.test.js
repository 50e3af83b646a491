import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { answerOf, visit } from '../support/browser.js';
import { guessesOf, hostSite, shownGame } from '../support/site.js';

const { site } = await hostSite();
const PHONE = { width: 360, height: 640 };
const LANGUAGES = readdirSync('src/locales').filter((tag) => existsSync(`src/locales/${tag}/index.ts`));
/** What the first release's front page stored, for three players. */
const RELEASED = JSON.parse(readFileSync('test/fixtures/front-page-v1.json', 'utf8'));

const languageOf = (page) => page.evaluate(() => `${document.documentElement.lang} ${document.dir}`);
const totalsOf = (page, name) => page.evaluate((key) => JSON.parse(localStorage[`hangman-elements:${key}`]).totals, name);

async function browseIn(page, languages) {
  await page.addInitScript((value) => Object.defineProperty(navigator, 'languages', { value, configurable: true }), languages);
  await page.reload();
  await answerOf(shownGame(page));
}

async function solve(game) {
  await game.locator('[part=solve] input').fill(await answerOf(game));
  await game.locator('[part=solve] input').press('Enter');
  await game.locator('[part=end]').waitFor();
}

function comeBack(stored) {
  const localStorage = [{ name: 'hangman-elements:demo', value: JSON.stringify(stored) }];
  return visit(site, { locale: 'ru', storageState: { cookies: [], origins: [{ origin: new URL(site).origin, localStorage }] } });
}

test('the page starts in the first shipped language, with a category and a hint, and follows the setting', async () => {
  const page = await visit(site);
  const game = shownGame(page);
  await browseIn(page, ['tlh', 'he-IL', 'en']);
  assert.equal(await languageOf(page), 'he rtl');
  assert.match(await answerOf(game), /^\p{sc=Hebr}/u);
  assert.equal(await game.locator('[part=category], [part=hint-button]').count(), 2);
  await game.getByRole('button', { name: 'הגדרות' }).click();
  await game.getByLabel('שפה').selectOption('de');
  await page.getByRole('link', { name: 'Wort des Tages' }).click();
  assert.equal(await languageOf(page), 'de ltr');
  await page.locator('[daily] [value=ß]').waitFor();
  await page.getByRole('link', { name: 'Erstellen', exact: true }).click();
  await page.locator('html[lang=de] nav[lang=de]').waitFor();
  await page.getByRole('link', { name: 'Arcade', exact: true }).click();
  await page.waitForURL(/arcade/);
  await page.locator('nav[lang=de]').waitFor();
  assert.equal(await page.locator('html').getAttribute('lang'), 'en');
});

test("the arcade starts in the front page's language and scene, and keeps a choice of its own", async () => {
  const page = await visit(site, { locale: 'de' });
  await page.locator('[name=picture][value=rocket]').check();
  await page.goto(`${site}arcade.html`);
  await page.getByRole('button', { name: 'Einstellungen' }).click();
  assert.equal(await page.getByLabel('Bild').inputValue(), 'rocket');
  const settings = { lang: { value: 'es', over: 'en' }, picture: { value: 'flower', over: '' } };
  await page.goto(site);
  await page.evaluate(
    (stored) => localStorage.setItem('hangman-elements:arcade/', stored),
    JSON.stringify({ version: 1, settings }),
  );
  await page.goto(`${site}arcade.html`);
  await page.getByRole('button', { name: 'Ajustes' }).click();
  assert.equal(await page.locator('option[value=flower]:checked').count(), 1);
});

test('on a small phone every key is on screen, in every language', async () => {
  const page = await visit(site, { viewport: PHONE });
  for (const language of LANGUAGES) {
    await browseIn(page, [language]);
    const { y, height } = await page.locator('[part~=key]').last().boundingBox();
    assert.ok(y + height <= PHONE.height, `${language}: the keys end at ${y + height}`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width, language);
  }
});

test('a scene is remembered, serves both games and keeps the round', async () => {
  const page = await visit(site);
  await answerOf(shownGame(page));
  await page.keyboard.type('q');
  await page.getByRole('radio', { name: 'Rocket' }).click();
  assert.equal(await guessesOf(shownGame(page)), 'q');
  await page.reload();
  await page.getByRole('radio', { name: 'Rocket', checked: true }).waitFor();
  await page.getByRole('link', { name: 'Word of the day' }).click();
  await page.locator('[daily][picture=rocket]').waitFor();
});

test('the daily word is a tap away, and neither switching nor Back loses or counts a round', async () => {
  const page = await visit(site);
  const [free, daily] = [page.locator('hangman-game[controls]'), page.locator('hangman-game[daily]')];
  await answerOf(free);
  await page.keyboard.type('q');
  await page.getByRole('link', { name: 'Word of the day' }).click();
  await answerOf(daily);
  await page.keyboard.type('z');
  await page.goBack();
  await free.waitFor();
  await page.keyboard.type('x');
  assert.deepEqual([await guessesOf(free), await guessesOf(daily)], ['qx', 'z']);
  await page.goForward();
  await page.reload();
  await solve(daily);
  assert.match(await daily.locator('[part=totals]').innerText(), /Streak: 1/);
  await daily.locator('[part=share]').waitFor();
  await page.getByRole('link', { name: 'Word of the day 🔥 1' }).waitFor();
  assert.equal(await guessesOf(free), 'qx');
  assert.deepEqual([(await totalsOf(page, 'demo')).played, (await totalsOf(page, 'demo-daily')).played], [0, 1]);
});

for (const [name, language] of [
  ['language', 'de'],
  ['list', 'en'],
  ['round', 'ru'],
]) {
  test(`a ${name} that the first release stored still applies in a Russian browser`, async () => {
    const { round, totals } = RELEASED[name];
    const page = await comeBack(RELEASED[name]);
    const game = shownGame(page);
    for (const time of ['first', 'second']) {
      assert.deepEqual([await answerOf(game), await guessesOf(game)], [round.game.word.text, 'q'], time);
      assert.equal(await game.evaluate(({ state }) => state.maxLives), round.game.options.lives ?? 7);
      assert.equal(await languageOf(page), `${language} ltr`);
      await page.reload();
    }
    await solve(game);
    assert.equal((await totalsOf(page, 'demo')).won, totals.won + 1);
    await game.locator('[part=again]').click();
    await page.waitForFunction((locale) => document.querySelector('hangman-game').state?.locale === locale, language);
    if (name === 'list') assert.match(await answerOf(game), /^(walrus|otter)$/);
  });
}

test('axe finds nothing on the front page or among the examples', async () => {
  for (const [path, colorScheme] of [
    ['', 'light'],
    ['#daily', 'dark'],
    ['examples.html', 'light'],
  ]) {
    const page = await visit(site + path, { colorScheme, reducedMotion: 'reduce', viewport: PHONE });
    await answerOf(shownGame(page).first());
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core') });
    const { violations } = await page.evaluate('axe.run()');
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`),
      [],
    );
  }
});
