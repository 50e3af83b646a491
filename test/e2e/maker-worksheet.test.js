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
  for (const [index, blanks] of (await blanksOf(sheet)).entries())
    assert.match(blanks, RegExp(`^${words[index][0]}[_${words[index][0]}]{7}$`));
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
