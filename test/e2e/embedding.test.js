import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { answerOf, folderWith, host, pressKeys, visit } from '../support/browser.js';
import { LESSON, walkScreens } from '../support/screens.js';

const policy = (extra) =>
  `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'self'; connect-src 'self'; ${extra}">`;
const site = await host(
  folderWith({
    'hangman.js': readFileSync('dist/hangman.js'),
    'hangman-arcade.js': readFileSync('dist/hangman-arcade.js'),
    'lesson.csv': LESSON,
    'watch.js':
      "window.violations = []; addEventListener('securitypolicyviolation', (event) => violations.push(event.violatedDirective));",
    'strict.html': `<!doctype html>${policy('')}<script src="watch.js"></script><script src="hangman-arcade.js"></script><main></main>`,
    'trusted.html': `<!doctype html>${policy("require-trusted-types-for 'script'; trusted-types lit-html")}
      <script src="hangman.js"></script><hangman-game src="lesson.csv"></hangman-game>`,
    'inner.html':
      '<!doctype html><script src="hangman.js"></script><hangman-game words="owl" storage-key="a" controls></hangman-game>',
    'framed.html': '<!doctype html><iframe sandbox="allow-scripts" src="inner.html" width="700" height="600"></iframe>',
    'early.html': `<!doctype html><hangman-game id="one"></hangman-game><hangman-game id="two" words="fox"></hangman-game><aside></aside>
      <script>Object.assign(one, { source: { next: () => 'owl' }, lives: '3' })</script><script src="hangman.js"></script>`,
    'both.html': `<!doctype html><html lang="es"><script src="hangman.js"></script><script src="hangman-arcade.js"></script>
      <hangman-duel words="owl"></hangman-duel>`,
  }),
);

const hasWon = async (game) => assert.match(await game.locator('[part=end]').innerText(), /You got it!/);

test('every screen works under a strict content security policy', async () => {
  const page = await visit(`${site}strict.html`, { reducedMotion: 'reduce' });
  await walkScreens(page, async (screen) => assert.deepEqual(await page.evaluate('violations'), [], screen));
});

test('the game works with trusted types', async () => {
  const page = await visit(`${site}trusted.html`);
  await pressKeys(page, 'owl');
  await hasWon(page);
});

test('the game works in a sandboxed frame, which has no storage and no forms', async () => {
  const frame = (await visit(`${site}framed.html`)).frameLocator('iframe');
  await frame.getByLabel('Know the word?').fill('owl');
  await frame.getByLabel('Know the word?').press('Enter');
  await hasWon(frame);
});

test('properties set before the script count, two games stay apart, and a moved game keeps its round', async () => {
  const page = await visit(`${site}early.html`);
  const [one, two] = [page.locator('#one'), page.locator('#two')];
  assert.deepEqual([await answerOf(one), await answerOf(two)], ['owl', 'fox']);
  await pressKeys(one, 'oz');
  await one.evaluate((game) => document.querySelector('aside').append(game));
  await pressKeys(one, 'w');
  await page.keyboard.type('l');
  await hasWon(one);
  assert.deepEqual([await one.evaluate(({ state }) => state.lives), await two.evaluate(({ state }) => state.guesses)], [2, []]);
});

test('both scripts can share a page', async () => {
  const page = await visit(`${site}both.html`);
  await page.locator('[part=start]').click();
  await pressKeys(page, 'owl');
  assert.match(await page.locator('[part=end]').innerText(), /La palabra era owl/);
});
