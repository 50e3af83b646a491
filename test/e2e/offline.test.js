import assert from 'node:assert/strict';
import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { generateSW } from 'workbox-build';
import { filesIn, writeServiceWorker } from '../../scripts/service-worker.js';
import { answerOf, folderWith, visit } from '../support/browser.js';
import { findHandIns, gameOf, pack } from '../support/maker/packed.js';
import { take } from '../support/maker/site.js';
import { guessesOf, hostSite, shownGame } from '../support/site.js';

async function install(address, options) {
  const page = await visit(address, { serviceWorkers: 'allow', ...options });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return page;
}

async function until(isSo) {
  for (let tries = 0; !(await isSo()); tries++) {
    assert.ok(tries < 150, `never came true: ${isSo}`);
    await sleep(100);
  }
}

function keptBy(page) {
  return page.evaluate(async () => {
    const site = new URL('.', location.href).href;
    return (await (await caches.open(`hangman-files ${site}`)).keys()).map(({ url }) => url.slice(site.length));
  });
}

function untilKept(page, ...names) {
  return until(async () => {
    const kept = await keptBy(page);
    return names.every((name) => kept.some((path) => path.includes(name)));
  });
}

/** Waits for the pupil's page in German, with the parts that a game asks for late. */
function untilLinkKept(page) {
  const late = [
    'hand-in-panels',
    'de-later',
    'outputs-qr',
    'homework-send',
    'celebration',
    'countdown',
    'sound',
    'balloons',
    'activation',
  ];
  return untilKept(page, 'play.html', 'play/main', 'de-pupil', 'de-first-text', 'de-late-text', ...late);
}

/** The browser's own cache is emptied too, so that only the worker can answer. */
async function cutOff(page, folder) {
  rmSync(folder, { recursive: true });
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.context().setOffline(true);
}

function update(page) {
  return page.evaluate(async () => {
    const arrival = new Promise((resolve) => navigator.serviceWorker.addEventListener('controllerchange', resolve));
    await (await navigator.serviceWorker.ready).update();
    await arrival;
  });
}

/** Publishes a release in which every module has another hash, and removes the last one's. */
function releaseOtherModules(folder) {
  const renamed = (text) => text.replace(/\.([\da-f]{8})\.js/g, '.2nd$1.js');
  for (const path of filesIn(folder).filter((path) => /^assets|html$/.test(path))) {
    const content = readFileSync(join(folder, path), 'utf8');
    rmSync(join(folder, path));
    writeFileSync(join(folder, renamed(path)), renamed(content));
  }
  writeServiceWorker(folder);
}

const isSecond = (url) => url.includes('.2nd');

const modulesOf = (page) =>
  page.evaluate(() => performance.getEntriesByType('resource').flatMap(({ name }) => (name.includes('/assets/') ? name : [])));

/** A headless page is never out of sight by itself. */
function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

test('the manifest is sound, and its icons have the sizes that it names', async () => {
  const { site } = await hostSite();
  const page = await visit(site);
  const { errors, data } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  const { icons } = JSON.parse(data);
  assert.deepEqual(errors, []);
  assert.ok(icons.some(({ purpose }) => purpose === 'maskable'));
  for (const { src, sizes } of icons) {
    const png = readFileSync(`site/${src}`);
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});

test('after one visit the front page works with the server gone, and the maker was not fetched', async () => {
  const { site, folder } = await hostSite();
  const page = await install(site);
  await answerOf(shownGame(page));
  await untilKept(page, 'index.html', 'hangman.js', 'packs/en.csv', 'icon-maskable.png');
  assert.deepEqual(
    (await keptBy(page)).filter((path) => /maker|arcade|assets|player/.test(path)),
    [],
  );
  await cutOff(page, folder);
  await page.goto(`${site}?from=chat#daily`);
  await page.keyboard.type(await answerOf(shownGame(page)));
  await page.locator('[part=share]').waitFor();
});

for (const isReopened of [false, true]) {
  test(`homework is played and handed in offline, ${isReopened ? 'on a later' : 'on the first'} visit`, async () => {
    const { site, folder } = await hostSite();
    const link = `${site}play.html#${pack(gameOf(['owl'], { purpose: 'homework', lang: 'de', timeLimit: 600, sounds: true }))}`;
    const page = await install(link);
    await untilLinkKept(page);
    const kept = await keptBy(page);
    assert.deepEqual(
      kept.filter((path) => /maker|-player|hangman|packs|on-demand\/(?!de-)/.test(path)),
      [],
    );
    await cutOff(page, folder);
    if (isReopened) await page.reload();
    await page.locator('form input').fill('Ana');
    await page.keyboard.press('Enter');
    await page.keyboard.type(await answerOf(shownGame(page)));
    await page.locator('pupil-hand-in svg').waitFor();
    assert.equal(findHandIns(await page.locator('pupil-hand-in input').inputValue()).handIns[0].name, 'Ana');
    assert.equal(await page.locator('html').getAttribute('lang'), 'de');
  });
}

test('a language that was never fetched leaves an offline page in its own', async () => {
  const { site, folder } = await hostSite();
  const page = await install(`${site}play.html#${pack(gameOf(['owl'], { lang: 'de' }))}`);
  await untilLinkKept(page);
  await cutOff(page, folder);
  await page.locator('select').selectOption('fr');
  await page.waitForFunction(() => document.querySelector('select').value === 'de');
  await page.goto('about:blank');
  await page.goto(`${site}play.html#${pack(gameOf(['hen'], { lang: 'th' }))}`);
  assert.equal(await answerOf(shownGame(page)), 'hen');
  assert.equal(await page.locator('html').getAttribute('lang'), 'en');
});

test('after one visit to the maker, it makes a file and a link offline, in her language', async () => {
  const { site, folder } = await hostSite();
  const page = await install(`${site}maker.html`, { locale: 'de' });
  await untilLinkKept(page);
  await untilKept(
    page,
    'maker.html',
    'maker/main',
    'maker.css',
    'site.css',
    'frame.js',
    'de-index',
    'de-pupil',
    'file-player.js',
    'play.css',
  );
  await cutOff(page, folder);
  await page.reload();
  await page.locator('textarea').first().fill('Walross');
  assert.match(readFileSync(await take(page, /HTML/), 'utf8'), /data-game=[^]*pupil-page/);
  await page.goto(await page.locator('a[href*="play.html#"]').first().getAttribute('href'));
  assert.equal(await answerOf(shownGame(page)), 'Walross');
  assert.equal(await page.locator('html').getAttribute('lang'), 'de');
});

test("a page that is open keeps its own release's parts, which go once it is closed", async () => {
  const { site, folder } = await hostSite();
  const link = `${site}play.html#${pack(gameOf(['owl'], { purpose: 'homework', lang: 'de' }))}`;
  const page = await install(link);
  await untilLinkKept(page);
  const first = (await keptBy(page)).filter((path) => path.startsWith('assets/'));
  releaseOtherModules(folder);
  await update(page);
  await page.locator('form input').fill('Ana');
  await page.keyboard.press('Enter');
  await page.keyboard.type(await answerOf(shownGame(page)));
  await page.locator('pupil-hand-in svg').waitFor();
  assert.deepEqual((await modulesOf(page)).filter(isSecond), []);

  await cutOff(page, folder);
  const next = await page.context().newPage();
  await page.close();
  await next.goto(link);
  await next.locator('pupil-page button').first().waitFor();
  assert.equal(await next.locator('html').getAttribute('lang'), 'de');
  assert.deepEqual(new Set((await modulesOf(next)).map(isSecond)), new Set([true]));
  await until(async () => !(await keptBy(next)).some((path) => first.includes(path)));
});

test('a release whose files are not all on the host yet is not taken up', async () => {
  const { site, folder } = await hostSite();
  const page = await install(site);
  await untilKept(page, 'index.html', 'front.js', 'hangman.js', 'site.css', 'packs/en.csv');
  const script = readFileSync(join(folder, 'front.js'));
  appendFileSync(join(folder, 'front.js'), 'window.release = 2;');
  writeServiceWorker(folder);
  writeFileSync(join(folder, 'front.js'), script);
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) => installing.addEventListener('statechange', () => resolve(installing.state)));
  });
  assert.equal(outcome, 'redundant');
  await cutOff(page, folder);
  await page.reload();
  await answerOf(shownGame(page));
});

test("the first release's worker is replaced, its caches go, and its pages still work offline", async () => {
  const { site, folder } = await hostSite();
  // That release's options, on a site of one page.
  const earlier = folderWith({
    'index.html': `<p>First</p><script>navigator.serviceWorker.register('service-worker.js')</script>`,
  });
  const options = { ignoreURLParametersMatching: [/./], skipWaiting: true, clientsClaim: true, inlineWorkboxRuntime: true };
  await generateSW({ ...options, swDest: join(earlier, 'service-worker.js'), globDirectory: earlier, mode: 'development' });
  cpSync(earlier, folder, { recursive: true });
  const page = await install(site);
  assert.match(String(await page.evaluate(() => caches.keys())), /workbox/);
  cpSync('site', folder, { recursive: true });
  await update(page);
  await until(async () => !/workbox/.test(await page.evaluate(() => caches.keys())));
  await cutOff(page, folder);
  await page.reload();
  await answerOf(shownGame(page));
  await page.goto(`${site}maker.html`);
  await page.locator('textarea').first().fill('walrus');
  await page.goto(await page.locator('a[href*="play.html#"]').first().getAttribute('href'));
  assert.equal(await answerOf(shownGame(page)), 'walrus');
});

test('a new release arrives by itself, waits until nothing can be lost, and keeps the round', async () => {
  const { site, folder } = await hostSite();
  const page = await install(site);
  const game = shownGame(page);
  const answer = await answerOf(game);
  await page.keyboard.type('q');
  appendFileSync(join(folder, 'front.js'), 'window.release = 2;');
  writeServiceWorker(folder);

  await page.evaluate(() => navigator.serviceWorker.addEventListener('controllerchange', () => (window.hasArrived = true)));
  await setHidden(page, false);
  await page.waitForFunction('window.hasArrived');
  await game.locator('[part=solve] input').fill('half');
  await setHidden(page, true);
  await setHidden(page, false);
  await game.locator('[part=solve] input').fill('');
  assert.equal(await page.evaluate('window.hasArrived'), true, 'the page has not reloaded');

  await Promise.all([page.waitForEvent('load'), setHidden(page, true)]);
  assert.equal(await page.evaluate('window.release'), 2);
  assert.deepEqual([await answerOf(game), await guessesOf(game)], [answer, 'q']);
});
