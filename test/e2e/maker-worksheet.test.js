import assert from 'node:assert/strict';
import { test } from 'node:test';
import { makerWith, scan } from '../support/maker/games.js';
import { linkOf } from '../support/maker/site.js';
import { madeUpWords } from '../support/maker/words.js';

/** A4, the narrower paper, less its margins, in CSS pixels; at three times that a screenshot has a printer's detail. */
const PAPER = { viewport: { width: 688, height: 1000 }, deviceScaleFactor: 3, colorScheme: 'dark' };

/** Presses a print button, and shows the page as the printer gets it. */
async function print(maker, name) {
  await maker.emulateMedia({ media: null });
  await maker.evaluate(() => void (window.printed = new Promise((resolve) => (window.print = resolve))));
  await maker.getByRole('button', { name }).click();
  await maker.evaluate(() => window.printed);
  await maker.emulateMedia({ media: 'print' });
  return maker.locator('.worksheet');
}

/** Each word's boxes and signs in the order that they stand on the page from the left, with `_` for an empty box. */
const blanksOf = (sheet) =>
  sheet.locator('.worksheet-blanks').evaluateAll((words) =>
    words.map((word) =>
      [...word.querySelectorAll('span > span')]
        .sort((one, other) => one.getBoundingClientRect().x - other.getBoundingClientRect().x)
        .map(({ textContent }) => textContent.trim() || '_')
        .join(''),
    ),
  );

const pagesOf = async (maker, format) => (await maker.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;

test('the worksheet has clues, blanks, a name line and the link, and only its key has the answers', async () => {
  const rows = [
    ['owl', '<b>Hunts</b>'],
    ["o'clock", '', '', '🕒'],
    ['ice cream', 'Cold'],
  ];
  const maker = await makerWith(rows, { title: 'Week 3' }, PAPER);
  const link = await linkOf(maker);
  const sheet = await print(maker, 'Print worksheet');
  assert.deepEqual(await blanksOf(sheet), ['___', "_'_____", '________']);
  const text = await maker.locator('body').innerText();
  assert.match(text, /^Week 3\s+Name\s+Date[^]*<b>Hunts<\/b>[^]*🕒[^]*Cold\s*$/u);
  assert.doesNotMatch(text, /owl|clock|cream/);
  assert.equal(await scan(maker, sheet.locator('svg')), link);

  assert.deepEqual(await blanksOf(await print(maker, 'Print answer key')), ['owl', "o'clock", 'icecream']);
  await maker.keyboard.press('Shift');
  assert.equal(await sheet.count(), 0);
});

test('words with no clue get their first letter and a word bank, and twenty fit one page of A4 or Letter', async () => {
  const words = madeUpWords(20).map((word) => word.slice(0, 8));
  const maker = await makerWith(words, {}, PAPER);
  const sheet = await print(maker, 'Print worksheet');
  assert.deepEqual(await sheet.locator('.worksheet-bank bdi').allInnerTexts(), words.toSorted());
  assert.deepEqual(
    await blanksOf(sheet),
    words.map((word) => `${word[0]}_______`),
  );
  assert.deepEqual([await pagesOf(maker, 'A4'), await pagesOf(maker, 'Letter')], [1, 1]);
});

test('a long word or phrase stays on the paper, and a long list is cut with a warning', async () => {
  const maker = await makerWith(['a'.repeat(60), ['one two '.repeat(12).trim(), 'x'.repeat(300)], ...madeUpWords(99)], {}, PAPER);
  await maker.getByText('holds the first 100 words').waitFor();
  const sheet = await print(maker, 'Print worksheet');
  assert.equal(await sheet.locator('li').count(), 100);
  assert.equal(await maker.evaluate(() => document.documentElement.scrollWidth), PAPER.viewport.width);
});

test('a Hebrew sheet runs right to left from an English maker, and a number in it does not', async () => {
  const maker = await makerWith([['כיתה 12', 'חדר']], { lang: 'he', wordsLang: 'he' }, PAPER);
  const sheet = await print(maker, 'Print answer key');
  assert.deepEqual(await blanksOf(sheet), [['1', '2', ...[...'כיתה'].reverse()].join('')]);
  assert.ok((await sheet.locator('.worksheet-number').boundingBox()).x > PAPER.viewport.width * 0.9);
});

test('a hint on paper hides its own word', async () => {
  const sheet = await print(await makerWith([['because', 'Late because of rain']], {}, PAPER), 'Print worksheet');
  assert.equal(await sheet.locator('.worksheet-question p').innerText(), 'Late _ of rain');
});

test('a word with no clue gives away one letter, and a picture that the game would refuse is no clue and is not loaded', async () => {
  const rows = ['Ananas', "'tis it", ['pop', '', '', 'data:text/html,pop'], ['owl', '', '', 'icon.svg']];
  const maker = await makerWith(rows, {}, PAPER);
  await maker.evaluate(() => {
    const { decode } = HTMLImageElement.prototype;
    window.loaded = [];
    HTMLImageElement.prototype.decode = function () {
      window.loaded.push(this.getAttribute('src'));
      return decode.call(this);
    };
  });
  assert.deepEqual(await blanksOf(await print(maker, 'Print worksheet')), ['A_____', "'t____", 'p__', '___']);
  assert.deepEqual(await maker.evaluate(() => window.loaded), ['icon.svg']);
});

async function printKind(maker, label, button = 'Print worksheet') {
  await maker.emulateMedia({ media: null });
  await maker.getByLabel('Kind of sheet').selectOption({ label });
  return print(maker, button);
}

const squeezed = async (items) => (await items.allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());

test('a test gives nothing away, its key has the same numbers, and the other sheets show each word', async () => {
  const maker = await makerWith([['owl', 'An owl hunts', '', '🦉'], 'grey'], {}, PAPER);
  const sheet = await printKind(maker, 'Numbered test');
  assert.deepEqual(await squeezed(sheet.locator('li')), ['1 🦉 An _ hunts', '2']);
  assert.equal(await sheet.locator('svg, .worksheet-box, .worksheet-bank').count(), 0);
  await print(maker, 'Print answer key');
  assert.deepEqual(await squeezed(sheet.locator('li')), ['1 🦉 An _ hunts owl', '2 grey']);

  await printKind(maker, 'Look, cover, write, check');
  assert.deepEqual(await squeezed(sheet.locator('tbody tr')), ['owl', 'grey']);
  assert.equal(await sheet.locator('td').count(), 6);

  await printKind(maker, 'Word cards');
  assert.deepEqual(await squeezed(sheet.locator('.worksheet-cards > div')), ['owl', '🦉 An _ hunts', 'grey', '']);
});

test('each kind of sheet keeps long words on the paper, and a dozen words on one page', async () => {
  const long = await makerWith(['a'.repeat(60), ['one two '.repeat(12).trim(), 'x'.repeat(300)]], {}, PAPER);
  const dozen = await makerWith(madeUpWords(12), {}, PAPER);
  for (const [label, button] of [['Look, cover, write, check'], ['Word cards'], ['Numbered test', 'Print answer key']]) {
    await printKind(long, label, button);
    assert.equal(await long.evaluate(() => document.documentElement.scrollWidth), PAPER.viewport.width, label);
    await printKind(dozen, label, button);
    assert.equal(await pagesOf(dozen, 'Letter'), 1, label);
  }
  const twenty = await makerWith(
    madeUpWords(20).map((word) => word.slice(0, 8)),
    {},
    PAPER,
  );
  for (const label of ['Look, cover, write, check', 'Numbered test']) {
    await printKind(twenty, label);
    assert.equal(await pagesOf(twenty, 'Letter'), 1, label);
  }
});
