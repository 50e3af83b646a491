// Helpers for the end-to-end tests, which drive built files in Chromium.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { chromiumPath } from '../../scripts/browsers.js';
import { serve } from '../../scripts/serve.js';

// An edge that is redrawn as a patch may be a shade off, and screenshots of one page would then differ from run to run.
export const browser = await chromium.launch({ executablePath: chromiumPath, args: ['--disable-partial-raster'] });
const cleanUps = [() => browser.close()];
const uncaught = [];
after(async () => {
  for (const cleanUp of cleanUps) await cleanUp();
  assert.deepEqual(uncaught, [], 'a page threw');
});

/** A new folder outside the checkout, holding the given files. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  cleanUps.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function host(folder) {
  const { url, close } = await serve(folder);
  cleanUps.push(close);
  return url;
}

/** A little more than the time and distance within which two presses count as a double one. */
export const DOUBLE_PRESS = { ms: 420, px: 34 };

function centreInView(element) {
  element.scrollIntoViewIfNeeded();
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Makes `click` and `tap` of every locator presses that are meant: one in the place of the last waits, as a player would.
 * `page.mouse` and `page.touchscreen` never wait, and so can make a double press.
 */
function pace(locators) {
  let last = { time: -Infinity };
  for (const name of ['click', 'tap']) {
    const press = locators[name];
    locators[name] = async function (options) {
      const point = await this.evaluate(centreInView);
      const wait = last.time + DOUBLE_PRESS.ms - performance.now();
      if (wait > 0 && Math.hypot(point.x - last.x, point.y - last.y) < DOUBLE_PRESS.px) await sleep(wait);
      await press.call(this, options);
      last = { ...point, time: performance.now() };
    };
  }
}

const blank = await browser.newPage();
pace(Object.getPrototypeOf(blank.locator('html')));
await blank.close();

/**
 * Opens a page in a fresh profile. An uncaught error in it fails the test file.
 * Service workers are blocked unless asked for, since their requests pass by a route.
 * `route` is a pattern and its handler, set before the page loads: one added later can miss the next request.
 */
export async function visit(url, { route, ...options } = {}) {
  const page = await (await browser.newContext({ serviceWorkers: 'block', ...options })).newPage();
  page.setDefaultTimeout(15000);
  page.on('pageerror', (error) => uncaught.push(error.message));
  if (route) await page.route(...route);
  await page.goto(url);
  return page;
}

/** The word in play in a `<hangman-game>` that runs its own round. */
export async function answerOf(game) {
  await game.locator('[part~=key][aria-disabled=false]').first().waitFor();
  return game.evaluate((element) => element.game.save().word.text);
}

export async function pressKeys(game, letters) {
  for (const letter of new Set(letters)) await game.locator(`[part~=key][value="${letter}"]`).click();
}
