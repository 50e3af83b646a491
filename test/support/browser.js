// Helpers for the end-to-end tests, which drive built files in Chromium.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after } from 'node:test';
import { chromium } from 'playwright-core';
import { chromiumPath } from '../../scripts/browsers.js';
import { serve } from '../../scripts/serve.js';

export const browser = await chromium.launch({ executablePath: chromiumPath });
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

/**
 * Opens a page in a fresh profile. An uncaught error in it fails the test file.
 * `route` is a pattern and its handler, set before the page loads: one added later can miss the next request.
 */
export async function visit(url, { route, ...options } = {}) {
  const page = await (await browser.newContext(options)).newPage();
  page.setDefaultTimeout(15000);
  page.on('pageerror', (error) => uncaught.push(error.message));
  if (route) await page.route(...route);
  await page.goto(url);
  return page;
}

/** The word in play in a `<hangman-game>` that runs its own round. */
export async function answerOf(game) {
  await game.locator('[part=key][aria-disabled=false]').first().waitFor();
  return game.evaluate((element) => element.game.save().word.text);
}

export async function pressKeys(game, letters) {
  for (const letter of new Set(letters)) await game.locator(`[part=key][value="${letter}"]`).click();
}
