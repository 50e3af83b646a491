import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { answerOf, visit } from '../support/browser.js';
import { hostSite } from '../support/site.js';

const MAX_SHIFT = 0.02;

const manual = readFileSync('docs/embedding.md', 'utf8');
const [, css] = /```css\n(.*?)```/s.exec(manual);
const [, markup] = /```html\n(<script [^>]*defer>.*?)```/s.exec(manual);
const article = `<!doctype html><h1>A lesson</h1>${markup}${'<p>The text goes on below the game.</p>'.repeat(30)}`;

const { site, folder } = await hostSite();
writeFileSync(join(folder, 'bare.html'), article);
writeFileSync(join(folder, 'reserved.html'), article.replace('<h1>', `<style>${css}</style><h1>`));

const painted = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** The sum of a page's layout shifts, where hangman.js arrives only after the rest is on screen. */
async function shiftOf(path, viewport) {
  const page = await visit('about:blank', { viewport });
  let release;
  const isReleased = new Promise((resolve) => (release = resolve));
  await page.route('**/hangman.js*', (route) => isReleased.then(() => route.continue()));
  await page.goto(site + path, { waitUntil: 'commit' });
  await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length);
  release();
  await answerOf(page.locator('hangman-game'));
  await painted(page);
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
}

test("the site uses the manual's lines", () => assert.ok(readFileSync('demo/static/site.css', 'utf8').includes(css)));

for (const viewport of [
  { width: 320, height: 640 },
  { width: 1280, height: 800 },
]) {
  test(`at ${viewport.width} px a late script moves a bare page, but not one with the lines`, async (t) => {
    const bare = await shiftOf('bare.html', viewport);
    const reserved = await shiftOf('reserved.html', viewport);
    const front = await shiftOf('', viewport);
    t.diagnostic(JSON.stringify({ bare, reserved, front }));
    assert.ok(bare > MAX_SHIFT);
    assert.ok(reserved < MAX_SHIFT, `the manual's page: ${reserved}`);
    assert.ok(front < MAX_SHIFT, `the front page: ${front}`);
  });
}
