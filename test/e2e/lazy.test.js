// The built lazy entry: what it fetches, and when.
import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { rollup } from 'rollup';
import { lazyFiles } from '../../scripts/lazy-files.js';
import { answerOf, folderWith, host, pressKeys, visit } from '../support/browser.js';

const pageWith = (attributes, lang = 'en') =>
  `<!doctype html><html lang="${lang}"><script type="module" src="lazy/hangman.js"></script><hangman-game ${attributes}></hangman-game>`;
const folder = folderWith({
  'words.html': pageWith('words="сова" controls', 'ru'),
  'src.html': pageWith('src="words.txt" picture="none"'),
  'json.html': pageWith('src="words.json"'),
  'csv.html': pageWith('src="words.csv"'),
  'flower.html': pageWith('words="owl" picture="flower"'),
  'spell.html': pageWith('src="words.txt" activity="spell" speak="start"'),
  'lost.html': pageWith('src="lost.txt"', 'de'),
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
      .flatMap(({ name }) => /lazy\/(.+)/.exec(name)?.[1] ?? [])
      .sort(),
  );

test('a page with its own words fetches only its language, and the settings when they open', async () => {
  const page = await visit(`${site}words.html`);
  await page.getByText('Осталось жизней: 7').first().waitFor();
  await page.locator('svg[part=picture] path').first().waitFor({ state: 'attached' });
  assert.deepEqual(await partsOf(page), lazyFiles('ru'));
  await page.getByRole('button', { name: 'Настройки' }).click();
  await page.getByLabel('Язык').selectOption('de');
  await page.getByText('Noch 7 Leben').first().waitFor();
  await pressKeys(page.locator('hangman-game'), 'сова');
  await page.getByRole('heading', { name: 'Geschafft!' }).waitFor();
});

test('the readers are fetched beside the list, and those for tables and JSON only when needed', async () => {
  let release;
  const readersAsked = new Promise((done) => (release = done));
  // The list is held back until the readers have been asked for.
  const holdList = async (route) => {
    if (route.request().url().endsWith('words.txt')) await readersAsked;
    else release();
    await route.continue();
  };
  const page = await visit(`${site}src.html`, { route: [/words\.txt|reader-/, holdList] });
  assert.match(await answerOf(page.locator('hangman-game')), /^(owl|fox)$/);
  assert.deepEqual(await partsOf(page), lazyFiles('plain-reader'));
  const table = await visit(`${site}csv.html`);
  assert.equal(await answerOf(table.locator('hangman-game')), 'owl');
  assert.deepEqual(await partsOf(table), lazyFiles('plain-reader', 'reader'));
  assert.equal(await answerOf((await visit(`${site}json.html`)).locator('hangman-game')), 'owl');
});

for (const [name, part, arrived] of [
  ['src.html', /reader-/, '[part~=key]'],
  ['csv.html', /\/reader-/, '[part~=key]'],
  ['flower.html', /flower-/, 'svg[part=picture] path'],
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

test('a part that arrives while a word is being written leaves the field its text and the focus', async () => {
  let release;
  const written = new Promise((done) => (release = done));
  const page = await visit(`${site}spell.html`, { route: [/\/speech-/, (route) => written.then(() => route.continue())] });
  const field = page.locator('.writing input');
  await field.click();
  await page.keyboard.type('ab');
  release();
  await page.locator('[part=listen],[role=note]').first().waitFor();
  await page.keyboard.type('c');
  assert.equal(await field.inputValue(), 'abc');
});

test('the wording of an error arrives in the language of the page', async () => {
  const page = await visit(`${site}lost.html`);
  await page.locator('[part=error]').getByText('Prüfe Name und Ordner').waitFor();
});

test('a game that has loaded can be finished offline, and its help says why it does not open', async () => {
  const page = await visit(`${site}words.html`);
  await page.getByText('Осталось жизней: 7').first().waitFor();
  await page.route(/lazy\//, (route) => route.abort());
  await pressKeys(page.locator('hangman-game'), 'сова');
  await page.locator('[part=end] [part=again]').waitFor();
  await page.getByRole('button', { name: 'Как играть' }).click();
  await page.getByText('Часть игры не загрузилась').first().waitFor();
});

test('in a bundler the entry has its parts apart, and shares the core with the app', async () => {
  writeFileSync(
    join(folder, 'app.js'),
    `import ${JSON.stringify(resolve('dist/standalone/lazy.js'))};
    import { HangmanGame } from ${JSON.stringify(resolve('dist/index.js'))};
    window.HangmanGame = HangmanGame;`,
  );
  const build = await rollup({
    input: { hangman: join(folder, 'app.js') },
    preserveEntrySignatures: false,
    plugins: [nodeResolve({ browser: true })],
  });
  const { output } = await build.write({ dir: join(folder, 'bundled/lazy'), chunkFileNames: 'part-[hash].js' });
  assert.doesNotMatch(output[0].moduleIds.join(), /readers|settings.panel/);
  cpSync(join(folder, 'words.html'), join(folder, 'bundled/words.html'));
  const page = await visit(`${site}bundled/words.html`);
  await page.getByText('Осталось жизней: 7').first().waitFor();
  assert.ok(await page.locator('hangman-game').evaluate(({ game }) => game instanceof window.HangmanGame));
});

test('the entry imports in Node', async () => {
  assert.equal(typeof (await import('hangman-elements/lazy')).registerLocale, 'function');
});

test('the plain entry has no dynamic import', () => {
  assert.doesNotMatch(readFileSync('dist/hangman.js', 'utf8'), /\bimport\(/);
});
