// GitHub Pages serves a site under its repository's name, so nothing may point at the root.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { visit } from '../support/browser.js';
import { site } from '../support/maker/site.js';

async function isServed(url) {
  return url.startsWith(site) && (await fetch(url)).ok;
}

async function assertServed(urls) {
  const served = await Promise.all(urls.map(isServed));
  assert.deepEqual(
    urls.filter((_, index) => !served[index]),
    [],
  );
}

for (const name of readdirSync('site').filter((file) => file.endsWith('.html'))) {
  test(`${name} finds all that it fetches or links to under the site's path`, async () => {
    const page = await visit(site + name);
    await page.waitForLoadState('networkidle');
    const urls = await page.evaluate(() => [
      ...performance.getEntriesByType('resource').map((entry) => entry.name),
      ...Array.from(document.querySelectorAll('[href]'), (link) => link.href),
    ]);
    assert.ok(urls.length > 2);
    await assertServed(urls.filter((url) => /^http/.test(url)));
  });
}

test("the app's start and icons are under the site's path, and the check can fail", async () => {
  const { start_url: start, icons } = JSON.parse(readFileSync('site/manifest.webmanifest', 'utf8'));
  await assertServed([start, ...icons.map(({ src }) => src)].map((path) => new URL(path, site).href));
  await assert.rejects(assertServed([new URL('/icon.svg', site).href]));
});
