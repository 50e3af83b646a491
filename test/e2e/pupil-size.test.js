// What the pupil's page and the maker fetch, and where they work without modules.
import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { firstRoundFiles, gzippedSize, pupilLinkSize } from '../../scripts/pupil-size.js';
import { answerOf, folderWith, host, visit } from '../support/browser.js';
import { gameOf, pack } from '../support/maker/packed.js';
import { linkOf, site, typeList } from '../support/maker/site.js';

const linkTo = (game) => `${site}play.html#${pack(game)}`;
const gameIn = (page) => page.locator('hangman-game');

async function visitWatched(url, options) {
  const fetched = [];
  const note = (route) => {
    fetched.push(
      route
        .request()
        .url()
        .replace(site, '')
        .replace(/[?#].*/, ''),
    );
    return route.continue();
  };
  return { fetched, page: await visit(url, { route: ['**/*', note], ...options }) };
}

const EVERYTHING = { timeLimit: 600, reveals: 2, speak: 'end', sounds: true };

for (const [lang, picture, word, settings] of [
  ['el', 'gallows', 'owl', {}],
  ['hi', 'rocket', 'owl', EVERYTHING],
  ['ko', 'balloons', '나무', { ...EVERYTHING, wordsLang: 'ko' }],
  [
    'ja',
    'snowman',
    'ねこ',
    { ...EVERYTHING, reveals: 0, wordsLang: 'ja', activity: 'spell', words: [{ text: 'ねこ', hint: 'cat', key: 0 }] },
  ],
  ['ru', 'rocket', 'owl', { ...EVERYTHING, reveals: 0, activity: 'tiles' }],
  ['th', 'flower', 'owl', { purpose: 'homework', sheet: { url: `${site}exec` } }],
]) {
  test(`a link in ${lang} fetches nothing before its first round but what its size counts`, async () => {
    const { page, fetched } = await visitWatched(linkTo(gameOf([word], { lang, picture, ...settings })));
    if (settings.purpose) {
      await page.locator('form input').fill('Ana');
      await page.keyboard.press('Enter');
    }
    await page.locator('[part~=key][aria-disabled=false], [part=solve]:not([inert]) input').first().waitFor();
    assert.equal(await gameIn(page).evaluate(({ game }) => game.save().word.text), word);
    await page.waitForLoadState('networkidle');
    assert.equal(await page.locator('html').getAttribute('lang'), lang);
    // The page sends for this one when it is on show.
    const needed = fetched.filter((path) => path !== 'offline.js');
    const counted = firstRoundFiles(lang, picture, settings.activity);
    assert.deepEqual(
      needed.filter((path) => !counted.includes(path)),
      [],
    );
    assert.ok(gzippedSize(needed) <= (await pupilLinkSize()));
  });
}

test('the service worker is sent for only once the round is on show', async () => {
  let keys;
  const countKeys = async (route) => {
    keys = await route.request().frame().locator('[part~=key]').count();
    await route.continue();
  };
  const page = await visit(linkTo(gameOf(['owl'], { lang: 'el' })), { route: ['**/offline.js', countKeys] });
  await page.waitForFunction(() => performance.getEntriesByType('resource').some(({ name }) => name.endsWith('offline.js')));
  assert.equal(keys, 26);
});

test('the page shows something before any other file has come', async () => {
  const page = await visit('about:blank');
  await page.route(/\.(js|css)/, () => undefined);
  await page.goto(linkTo(gameOf(['owl'])), { waitUntil: 'commit' });
  await page.waitForFunction(() => performance.getEntriesByName('first-paint').length);
  assert.ok((await page.locator('.loading i').first().boundingBox()).height > 20);
});

test('the maker fetches one language, and another when she picks it', async () => {
  const { page, fetched } = await visitWatched(`${site}maker.html`, { locale: 'de' });
  const languages = () => fetched.flatMap((path) => /on-demand\/(\w+)-/.exec(path)?.[1] ?? []);
  await page.locator('textarea').first().waitFor();
  assert.deepEqual(languages(), ['de']);
  await page.locator('select.language').selectOption('he');
  await page.locator('html[lang=he][dir=rtl]').waitFor();
  assert.deepEqual(languages(), ['de', 'he']);
  assert.ok(!fetched.includes('maker.js'));
});

test('the maker and its links work from a disk', async () => {
  const page = await visit(pathToFileURL(resolve('site/maker.html')).href, { offline: true });
  await typeList(page, 'walrus');
  await page.getByText('open only here').waitFor();
  await page.goto(await linkOf(page));
  assert.equal(await answerOf(gameIn(page)), 'walrus');
  await page.locator('select.language').selectOption('de');
  await page.locator('.meter', { hasText: 'Leben' }).waitFor();
});

test('a link plays in a sandboxed frame, where a browser refuses modules', async () => {
  const frame = `<iframe sandbox="allow-scripts" src="${linkTo(gameOf(['owl']))}" width="600" height="700"></iframe>`;
  const page = await visit('about:blank', { serviceWorkers: 'allow' });
  await page.goto(await host(folderWith({ 'index.html': frame })));
  assert.equal(await answerOf(gameIn(page.frameLocator('iframe'))), 'owl');
});
