import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { play as de } from '../../dist/locales/de/play.js';
import { play as en } from '../../dist/locales/en/play.js';
import { play as he } from '../../dist/locales/he/play.js';
import { folderWith, host, visit } from '../support/browser.js';
import { site } from '../support/maker/site.js';

const TAGS = ['game', 'health', 'word', 'keyboard', 'duel', 'campaign', 'scoreboard', 'arcade'].map((name) => `hangman-${name}`);
const { fragment } = JSON.parse(readFileSync('test/fixtures/maker-link-v1.json', 'utf8'));

const scripts = (...names) => names.map((name) => `<script src="${site}${name}.js"></script>`).join('');
const pages = await host(
  folderWith({
    'tags.html': `<!doctype html><html lang="he">${scripts('hangman-arcade')}${TAGS.map((tag) => `<${tag}></${tag}>`).join('')}`,
    'file.html': `<!doctype html><main data-game="${fragment}"></main>${scripts('file-player')}`,
    'scorm.html': `<!doctype html><main data-scorm="1.2" data-game="${fragment}"></main>${scripts('file-player')}`,
  }),
);

async function visitWithoutSegmenter(url) {
  const page = await visit('about:blank');
  await page.addInitScript('delete Intl.Segmenter');
  await page.goto(url);
  return page;
}

test("every tag says that the browser is too old, in the page's language", async () => {
  const page = await visitWithoutSegmenter(`${pages}tags.html`);
  for (const tag of TAGS) assert.equal(await page.locator(tag).getByRole('alert').innerText(), he.oldBrowser, tag);
});

test("a page's script can still set properties and call methods", async () => {
  const page = await visitWithoutSegmenter(`${pages}tags.html`);
  await page.locator('hangman-game').evaluate(async (game) => {
    Object.assign(game, { words: ['owl'], state: null, lang: 'en' });
    game.report('hit', 'o');
    game.focus();
    await game.newRound();
    await game.updateComplete;
  });
  assert.equal(await page.locator('hangman-game').getByRole('alert').innerText(), en.oldBrowser);
});

for (const [name, url, text] of [
  ['the maker', `${site}maker.html`, en],
  ['the front page', site, en],
  ['a link', `${site}play.html#${fragment}`, de],
  ['an offline file', `${pages}file.html`, de],
  ['a SCORM lesson', `${pages}scorm.html`, de],
]) {
  test(`${name} says so too`, async () => {
    const page = await visitWithoutSegmenter(url);
    assert.equal(await page.getByRole('alert').first().innerText(), text.oldBrowser);
  });
}
