// Korean, Japanese, Hindi and Thai on the smallest phone, with nothing set but the word.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { folderWith, host, visit } from '../support/browser.js';

const WIDTH = 320;
/** The smallest target that WCAG 2.2 AA allows. */
const TARGET = 24;

const site = await host(
  folderWith({
    'hangman.js': readFileSync('dist/hangman.js'),
    'kanji.txt': '学校\n先生\n',
    'index.html':
      '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><script src="hangman.js"></script><body>',
  }),
);

async function phone(t, attributes, locale = 'en-US') {
  const page = await visit(site, { viewport: { width: WIDTH, height: 640 }, hasTouch: true, isMobile: true, locale });
  t.after(() => page.context().close());
  await page.evaluate((attributes) => (document.body.innerHTML = `<hangman-game ${attributes}></hangman-game>`), attributes);
  return page;
}

const stateOf = (page) => page.locator('hangman-game').evaluate(({ state }) => state);

for (const [language, word, letters] of [
  ['Korean', '돼지', 'ㄷㅗㅏㅣㅈ'],
  ['Japanese', 'チョコレート', 'ちよこれーと'],
  ['Hindi', 'बिल्ली', 'बल'],
  ['Thai', 'น้ำแข็ง', 'นแขง'],
]) {
  test(`a ${language} word is won by touch at 320 px`, async (t) => {
    const page = await phone(t, `words="${word}"`);
    const keys = page.locator('[part~=key]');
    await keys.first().waitFor();
    const boxes = await keys.evaluateAll((all) => all.map((key) => key.getBoundingClientRect().toJSON()));
    assert.ok(boxes.length <= 60);
    assert.deepEqual(
      boxes.filter(({ left, right, width, height }) => left < 0 || right > WIDTH || Math.min(width, height) < TARGET),
      [],
    );
    for (const letter of letters) await page.locator(`[part~=key][value="${letter}"]`).tap();
    const { status, lives, maxLives } = await stateOf(page);
    assert.deepEqual([status, lives], ['won', maxLives]);
    assert.equal((await page.locator('[part~=slot]').allTextContents()).join(''), word);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), WIDTH);
  });
}

test('one Hangul syllable typed in the field is a word, and one jamo is a letter', async (t) => {
  const page = await phone(t, 'words="물"');
  for (const text of ['ㅁ', '불', '물']) {
    await page.locator('[part=solve]:not([inert]) input').fill(text);
    await page.keyboard.press('Enter');
  }
  const { guesses } = await stateOf(page);
  assert.deepEqual(
    guesses.map(({ kind, outcome }) => `${kind} ${outcome}`),
    ['letter hit', 'word miss', 'word hit'],
  );
});

async function guessesAfter(page, typed) {
  await page.locator('[part~=key]').first().focus();
  await page.keyboard.type(typed);
  return (await stateOf(page)).guesses.map(({ text }) => text).join('');
}

test('kana are typed in romaji', async (t) => {
  const page = await phone(t, 'words="チョコレートケーキ" lives="20"');
  assert.equal(await guessesAfter(page, 'aCHOqgore-nntsunyashiwok'), 'あちこれーんつにしを');
});

test('Latin letters are the jamo on their keys, but only in a Korean browser', async (t) => {
  assert.equal(await guessesAfter(await phone(t, 'words="한글"', 'ko-KR'), 'gksrmf'), 'ㅎㅏㄴㄱㅡㄹ');
  assert.equal(await guessesAfter(await phone(t, 'words="한글"'), 'gksrmf'), '');
});

test('a list of kanji says what to write instead', async (t) => {
  const page = await phone(t, 'src="kanji.txt"');
  await page
    .getByText(/Chinese characters \(kanji\) in “学校”.*reading/)
    .first()
    .waitFor();
});
