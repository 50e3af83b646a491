// Helpers for the end-to-end tests, which drive built files in Chromium.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, afterEach, beforeEach } from 'node:test';
import { chromium } from 'playwright-core';
import { chromiumArgs, chromiumPath } from '../../scripts/browsers.js';
import { serve } from '../../scripts/serve.js';

const FEATURES_OFF = [
  // Chromium with a window loads two pages for its address bar in every new profile, which takes longer than most tests.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  // This list replaces Playwright's. It needs these off to drive a page, and the rest to keep the browser off the network.
  'AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect,DestroyProfileOnBrowserClose,PaintHolding',
  'ThirdPartyStoragePartitioning,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable',
  'AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch',
];

export const browser = await chromium.launch({
  executablePath: chromiumPath,
  // An edge that is redrawn as a patch may be a shade off, and screenshots of one page would then differ from run to run.
  args: [...chromiumArgs, '--disable-partial-raster', `--disable-features=${FEATURES_OFF.join()}`],
  // Playwright's handler would keep a file alive after its time limit.
  handleSIGTERM: false,
});
const cleanUps = [() => browser.close()];
const uncaught = [];
after(async () => {
  for (const cleanUp of cleanUps) await cleanUp();
  assert.deepEqual(uncaught, [], 'a page threw');
});

// A page that a test leaves open would keep its process and its timers running through every later test.
const openBefore = new WeakMap();
beforeEach((t) => void openBefore.set(t, browser.contexts()));
afterEach(async (t) => {
  for (const context of browser.contexts()) if (!openBefore.get(t).includes(context)) await context.close();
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

/** Runs in the page. A built script keeps the press guard to itself, so its clock is moved through the events' own times. */
function skipOneSecond() {
  if (!window.skippedMs) {
    const { get } = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
    Object.defineProperty(Event.prototype, 'timeStamp', {
      get() {
        return (window.heldAt ?? get.call(this)) + window.skippedMs;
      },
    });
  }
  window.skippedMs = (window.skippedMs ?? 0) + 1000;
  window.heldAt = undefined;
}

/** Makes the next press in a page, or in a locator's frame, come too late to be the second half of a double one. */
export const pause = (pageOrLocator) => pageOrLocator.evaluate(skipOneSecond);

/**
 * Makes `click` and `tap` of every locator presses that are meant, and `dblclick` a double one however slow the machine is.
 * `page.mouse` and `page.touchscreen` never pause, and so can make a double press.
 */
function pace(locators) {
  for (const name of ['click', 'tap', 'dblclick']) {
    const press = locators[name];
    locators[name] = async function (options) {
      await pause(this);
      if (name === 'dblclick') await this.evaluate(() => void (window.heldAt = performance.now()));
      await press.call(this, options);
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
  page.setDefaultTimeout(60_000);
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
