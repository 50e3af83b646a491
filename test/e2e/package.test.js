import assert from 'node:assert/strict';
import { execFileSync, execSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { game as ar } from '../../dist/locales/ar/game.js';
import { game as ru } from '../../dist/locales/ru/game.js';
import { pack } from '../../scripts/pack.js';
import { answerOf, folderWith, host, pressKeys, visit } from '../support/browser.js';
import { madeUpWords } from '../support/checks.js';

const folder = folderWith({
  'package.json': '{ "type": "module" }',
  // No charset, as a hand-written page often has none.
  'index.html': '<!doctype html><script src="hangman.js"></script><hangman-game src="words.txt"></hangman-game>',
  'words.txt': madeUpWords(200000).join('\r\n'),
  'main.js': `import { HangmanGame, WordList } from 'hangman-elements';
    import 'hangman-elements/elements';
    import 'hangman-elements/arcade';
    import 'hangman-elements/lazy';
    import 'hangman-elements/list-preview';
    import 'hangman-elements/react';
    import 'hangman-elements/locales/es';
    import 'hangman-elements/locales/de/game';
    import 'hangman-elements/locales/en/game';
    import 'hangman-elements/scores';
    console.log((await HangmanGame.from(WordList.parse('owl'))).guess('w').state.pattern);`,
});
const installed = join(folder, 'node_modules/hangman-elements');

/** Installs without a registry. Only what the package declares is linked, so an undeclared import still fails. */
function install(tarball) {
  mkdirSync(installed, { recursive: true });
  execFileSync('tar', ['-xzf', tarball, '-C', installed, '--strip-components=1']);
  const { dependencies } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  for (const name of Object.keys(dependencies)) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join('node_modules', name)), link, 'junction');
  }
}

const tarball = pack();
install(tarball);
rmSync(dirname(tarball), { recursive: true });
copyFileSync(join(installed, 'dist/hangman.js'), join(folder, 'hangman.js'));

test('the installed package runs in Node, where importing the elements is harmless', () => {
  assert.equal(execSync('node main.js', { cwd: folder, encoding: 'utf8' }), '_w_\n');
});

test('its script plays a big list to a win and to a loss in a plain page', async () => {
  const page = await visit(await host(folder));
  const game = page.locator('hangman-game');
  await pressKeys(game, await answerOf(game));
  assert.match(await game.locator('[part=end]').innerText(), /You got it!/);
  await game.locator('[part=again]').click();
  const word = await answerOf(game);
  await page.keyboard.type([...'zyxwvutsrqpo'].filter((letter) => !word.includes(letter)).join(''));
  assert.match(await game.locator('[part=end]').innerText(), new RegExp(`Not this time.\\s+The word was ${word}`));
});

test('the script defines its global, survives a second copy, and needs no charset', async () => {
  const page = await visit(await host(folder));
  await page.addScriptTag({ url: 'hangman.js' });
  assert.deepEqual(await page.evaluate('Object.keys(Hangman).sort()'), [
    'HangmanError',
    'HangmanGame',
    'Session',
    'WordList',
    'registerLocale',
  ]);
  assert.equal(await page.evaluate('new Hangman.HangmanGame("\u0451\u0436").state.keys[6].letter'), 'ё');
});

test('the script holds each language whole', async () => {
  const page = await visit(await host(folder));
  for (const [locale, { solve, help }] of Object.entries({ ru, ar })) {
    await page.locator('html').evaluate((html, lang) => (html.lang = lang), locale);
    await page.getByPlaceholder(solve).waitFor();
    assert.equal(await page.locator('.tools > button').getAttribute('aria-label'), help);
  }
});

test('a page opened from a file says what to do', async () => {
  const page = await visit(pathToFileURL(join(folder, 'index.html')).href);
  assert.match(await page.locator('[part=error]').innerText(), /words="…" or a web server/);
});

test('a network failure is named', async () => {
  const page = await visit(await host(folder));
  await page.context().setOffline(true);
  await page.locator('hangman-game').evaluate((game) => (game.src = 'other.txt'));
  assert.match(await page.locator('[part=error]').innerText(), /other\.txt.*connection/);
});

const shipped = readdirSync(installed, { recursive: true }).map((name) => join(installed, name));

test('every link in the pages that it ships leads to a file that it ships', () => {
  const dead = shipped
    .filter((file) => file.endsWith('.md'))
    .flatMap((file) =>
      [...readFileSync(file, 'utf8').matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, path]) => join(dirname(file), path)),
    )
    .filter((target) => !existsSync(target));
  assert.deepEqual(dead, []);
});

test('it ships every module that an entry can reach, and no other', async () => {
  const { exports } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  const languages = readdirSync(join(installed, 'dist/locales'));
  const entries = Object.values(exports).flatMap((target) =>
    languages.map((tag) => join(installed, (target.default ?? target).replace('*', tag))),
  );
  const reached = new Set(
    [...entries, join(installed, 'dist/lazy/hangman.js')].filter((file) => file.endsWith('.js') && existsSync(file)),
  );
  for (const file of reached) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(/(?:from ?|import ?\(?)["'](\.[^"']+\.js)["']/g))
      reached.add(join(dirname(file), path));
  }
  assert.deepEqual(
    shipped.filter((file) => file.endsWith('.js') && !reached.has(file)),
    [],
  );
});
