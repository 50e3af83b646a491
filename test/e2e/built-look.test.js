// The element tests run on the source. The build also minifies its templates and styles, which must not change a pixel.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { PICTURES } from '../../dist/elements/health/scenes/names.js';
import { answerOf, folderWith, host, visit } from '../support/browser.js';

const SCRIPTS = {
  built: readFileSync('dist/hangman-arcade.js'),
  source: buildSync({ entryPoints: ['src/standalone/hangman-arcade.ts'], bundle: true, target: 'es2022', write: false })
    .outputFiles[0].text,
};
const site = await host(folderWith({ 'built.js': SCRIPTS.built, 'source.js': SCRIPTS.source, 'index.html': '<!doctype html>' }));

const OWL = `words="barn owl"`;
const press = (name) => (page) => page.getByRole('button', { name }).first().click();

/** Plays each game of the page by the letters in its `data-play`. */
async function play(page) {
  for (const game of await page.locator('hangman-game[data-play]').all()) {
    await answerOf(game);
    await game.evaluate((element) => [...element.dataset.play].forEach((letter) => element.game.guess(letter)));
  }
}

async function previewList(page) {
  await press('Settings')(page);
  await page.locator('textarea').fill('Week 1\n\nowl - hunts at night\nfox - is red\n42');
  await press('Use these words')(page);
  await page.locator('table').waitFor();
}

const sceneAt = (picture) => (letters) => `<hangman-game ${OWL} picture="${picture}" data-play="${letters}"></hangman-game>`;

const SCREENS = [
  ...PICTURES.map((picture) => [picture, ['', 'oxyz', 'barnowl', 'cdefghi'].map(sceneAt(picture)).join(''), play]),
  ['a lesson’s summary', `<hangman-game ${OWL} rounds="1" lives="1" sounds data-play="x"></hangman-game>`, play],
  ['Korean', '<hangman-game lang="ko" words="학교" reveals="1" data-play="ㄱㅋ"></hangman-game>', play],
  ['Japanese', '<hangman-game lang="ja" words="がっこう" data-play="かん"></hangman-game>', play],
  ['Arabic', '<hangman-game lang="ar" words="بومة" keyboard="typing" data-play="بس"></hangman-game>', play],
  ['a list’s preview', `<hangman-game ${OWL} controls></hangman-game>`, previewList],
  ...['arcade', 'duel', 'campaign', 'teams'].map((name) => [
    `the start of ${name}`,
    `<hangman-${name} ${OWL}></hangman-${name}>`,
    (page) => page.getByRole('button').first().waitFor(),
  ]),
];

async function pictureOf(script, markup, prepare) {
  const page = await visit(site, { reducedMotion: 'reduce', viewport: { width: 600, height: 900 } });
  await page.setContent(`<!doctype html><script src="${script}.js" charset="utf-8"></script>${markup}`);
  await prepare(page);
  const picture = await page.screenshot({ fullPage: true });
  await page.close();
  return picture;
}

for (const [name, markup, prepare] of SCREENS) {
  test(`${name} looks the same built as from the source`, async () => {
    const built = await pictureOf('built', markup, prepare);
    assert.ok(built.equals(await pictureOf('source', markup, prepare)), 'the two pictures differ');
  });
}
