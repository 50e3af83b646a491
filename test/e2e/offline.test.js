import assert from 'node:assert/strict';
import { appendFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { writeServiceWorker } from '../../scripts/service-worker.js';
import { answerOf, visit } from '../support/browser.js';
import { guessesOf, hostSite, shownGame } from '../support/site.js';

async function install(address) {
  const page = await visit(address, { serviceWorkers: 'allow' });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return page;
}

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

test('after one visit the game, the maker and a link work with the server gone', async () => {
  const { site, folder } = await hostSite();
  const page = await install(site);
  rmSync(folder, { recursive: true });
  await page.context().setOffline(true);
  await page.goto(`${site}?from=chat#daily`);
  await page.keyboard.type(await answerOf(shownGame(page)));
  await page.locator('[part=share]').waitFor();
  await page.goto(`${site}maker.html`);
  await page.locator('textarea').first().fill('walrus');
  await page.goto(await page.locator('a[href*="play.html#"]').first().getAttribute('href'));
  await page.locator('hangman-game').waitFor({ state: 'attached' });
  assert.equal(await answerOf(page.locator('hangman-game')), 'walrus');
});

test('a new release arrives by itself, waits until nothing can be lost, and keeps the round', async () => {
  const { site, folder } = await hostSite();
  const page = await install(site);
  const game = shownGame(page);
  const answer = await answerOf(game);
  await page.keyboard.type('q');
  appendFileSync(join(folder, 'front.js'), 'window.release = 2;');
  rmSync(join(folder, 'service-worker.js'));
  await writeServiceWorker(folder);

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
