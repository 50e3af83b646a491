import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { folderWith, host, visit } from '../support/browser.js';
import { gameOf, pack } from '../support/maker/packed.js';
import { site as makerSite } from '../support/maker/site.js';

const WORDS = { en: 'elephant', ru: 'библиотека', th: 'น้ำแข็ง', hi: 'बिल्ली', ja: 'がっこう', ko: '사과' };
const SCREENS = ['640×360', '667×331', '320×454', '360×640'];

const site = await host(
  folderWith({
    'hangman.js': readFileSync('dist/hangman-arcade.js'),
    'index.html': '<!doctype html><meta name="viewport" content="width=device-width"><script src="hangman.js"></script><body>',
  }),
);

async function assertFits(page, name) {
  for (const screen of SCREENS) {
    const [width, height] = screen.split('×').map(Number);
    await page.setViewportSize({ width, height });
    const boxes = await page
      .locator('[part~=key], [part~=slot]')
      .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));
    assert.ok(boxes.length > 24);
    const misfits = boxes.filter((box) => box.bottom > height || box.right > width || box.height < 24);
    assert.deepEqual(misfits, [], `${name} at ${screen}`);
  }
}

test('the word and every key are on a short screen, with a hint and its picture', async () => {
  const page = await visit(site, { hasTouch: true, isMobile: true });
  for (const [lang, text] of Object.entries(WORDS)) {
    await page.evaluate(
      ({ lang, text }) => {
        const words = [{ text, hint: 'A hint of a few words', category: 'Things', image: '🧊' }];
        document.body.replaceChildren(Object.assign(document.createElement('hangman-game'), { lang, words, hints: 'shown' }));
      },
      { lang, text },
    );
    await page.locator('[part=hint]').waitFor();
    await assertFits(page, lang);
  }
});

test("so they are on a pupil's page, under its title", async () => {
  const game = gameOf([WORDS.th], { lang: 'th', title: 'Week 3', hints: 'shown' });
  game.words[0].hint = 'A hint';
  const page = await visit(`${makerSite}play.html#${pack(game)}`);
  await page.locator('[part=hint]').waitFor();
  await assertFits(page, 'a link');
});

for (const tag of ['duel', 'teams']) {
  test(`so they are in <hangman-${tag}>`, async () => {
    const page = await visit(site);
    await page.evaluate((markup) => (document.body.innerHTML = markup), `<hangman-${tag} words="elephant"></hangman-${tag}>`);
    await page.getByRole('button', { name: 'Start' }).click();
    await page.locator('[part~=key]').first().waitFor();
    await assertFits(page, tag);
  });
}
