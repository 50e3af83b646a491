// The built lazy entry: what it fetches, and when.
import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { rollup } from 'rollup';
import { answerOf, folderWith, host, pressKeys, visit } from '../support/browser.js';

const pageWith = (attributes, lang = 'en') =>
  `<!doctype html><html lang="${lang}"><script type="module" src="lazy/hangman.js"></script><hangman-game ${attributes}></hangman-game>`;
const folder = folderWith({
  'words.html': pageWith('words="сова" controls', 'ru'),
  'src.html': pageWith('src="words.txt" picture="none"'),
  'json.html': pageWith('src="words.json"'),
  'csv.html': pageWith('src="words.csv"'),
  'words.txt': 'owl - hunts at night\nfox - sly\n',
  'words.csv': 'word,hint\nowl,hunts at night\n',
  'words.json': '["owl"]',
});
cpSync('dist/lazy', join(folder, 'lazy'), { recursive: true });
const site = await host(folder);

const partsOf = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name }) => /lazy\/([a-z]+)/.exec(name)?.[1] ?? [])
      .sort(),
  );

test('a page with its own words fetches only its language and its scene, and the settings when they open', async () => {
  const page = await visit(`${site}words.html`);
  await page.getByText('Осталось жизней: 7').first().waitFor();
  await page.locator('svg[part=picture] path').first().waitFor({ state: 'attached' });
  assert.deepEqual(await partsOf(page), ['gallows', 'hangman', 'ru', 'scenery']);
  await page.getByRole('button', { name: 'Настройки' }).click();
  await page.getByLabel('Язык').selectOption('de');
  await page.getByText('Noch 7 Leben').first().waitFor();
  await pressKeys(page.locator('hangman-game'), 'сова');
  await page.getByRole('heading', { name: 'Geschafft!' }).waitFor();
});

test('the readers are fetched beside the list, and those for tables and JSON only when needed', async () => {
  let release;
  const readersAsked = new Promise((resolve) => (release = resolve));
  // The list is held back until the readers have been asked for.
  const holdList = async (route) => {
    if (route.request().url().endsWith('words.txt')) await readersAsked;
    else release();
    await route.continue();
  };
  const page = await visit(`${site}src.html`, { route: [/words\.txt|typed-/, holdList] });
  const lateReaders = async (shown) => (await partsOf(shown)).filter((part) => /file|openers/.test(part));
  assert.match(await answerOf(page.locator('hangman-game')), /^(owl|fox)$/);
  assert.deepEqual(await lateReaders(page), []);
  const table = await visit(`${site}csv.html`);
  assert.equal(await answerOf(table.locator('hangman-game')), 'owl');
  assert.deepEqual(await lateReaders(table), ['file']);
  assert.equal(await answerOf((await visit(`${site}json.html`)).locator('hangman-game')), 'owl');
});

for (const [name, part, arrived] of [
  ['src.html', /typed-/, '[part~=key]'],
  ['csv.html', /file-/, '[part~=key]'],
  ['json.html', /gallows|scenery/, 'svg[part=picture] path'],
  ['words.html', /\/ru-/, 'text=Осталось жизней: 7'],
]) {
  test(`${part} that fails to load gets a message and a retry`, async () => {
    let isDown = true;
    const page = await visit(site + name, { route: [part, (route) => (isDown ? route.abort() : route.continue())] });
    assert.match(await page.locator('[part=error]').innerText(), /Part of the game could not be loaded/);
    isDown = false;
    await page.locator('[part=retry]').click();
    await page.locator(arrived).first().waitFor({ state: 'attached' });
    await page.locator('[part=error]').waitFor({ state: 'detached' });
  });
}

test('a bundler can follow the parts', async () => {
  const build = await rollup({ input: 'dist/lazy/hangman.js' });
  await build.write({ dir: join(folder, 'bundled/lazy'), chunkFileNames: 'part-[hash].js' });
  cpSync(join(folder, 'words.html'), join(folder, 'bundled/words.html'));
  const page = await visit(`${site}bundled/words.html`);
  await page.getByText('Осталось жизней: 7').first().waitFor();
});

test('the plain entry has no dynamic import', () => {
  assert.doesNotMatch(readFileSync('dist/hangman.js', 'utf8'), /\bimport\(/);
});
