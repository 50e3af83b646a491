import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pause, visit } from '../support/browser.js';
import { makerWith } from '../support/maker/games.js';
import { linkOf } from '../support/maker/site.js';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
/** Each word, its hint and a common misspelling. */
const WORDS = [
  ['friend', 'Ana is my best friend', 'freind'],
  ['receive', 'To get', 'recieve'],
  ['because', 'I was late because of the rain', 'becuase'],
  ['believe', 'To think true', 'beleive'],
  ['separate', 'Apart', 'seperate'],
  ['necessary', 'Needed', 'neccessary'],
  ['until', 'Up to a time', 'untill'],
  ['weird', 'Strange', 'wierd'],
  ['tomorrow', 'The next day', 'tommorow'],
  ['beginning', 'The start', 'begining'],
  ['their', 'Belonging to them', 'thier'],
  ['people', 'Men and women', 'poeple'],
];
const ROWS = WORDS.map(([text, hint]) => [text, hint]);
const OLD_SPELLING_TEST = { lives: 3, speak: 'start', accents: 'strict', purpose: 'homework' };

/** Answers each clue as a pupil on a phone, and gives the hand-in. */
async function sitTest(link, name, writingOf, score) {
  const page = await visit(link, PHONE);
  await page.getByLabel('Your first name').fill(name);
  await page.keyboard.press('Enter');
  const game = page.locator('hangman-game');
  for (const [index] of WORDS.entries()) {
    if (index) await game.locator('[part=again]').tap();
    const field = game.locator('.writing input');
    await field.waitFor();
    const clue = await game.evaluate(({ state }) => state.hint);
    await field.fill(writingOf(WORDS.find(([text, hint]) => hint.replace(text, '_') === clue)));
    await pause(page);
    await field.press('Enter');
    await game.locator('[part=end]').waitFor();
  }
  await page.locator('[slot=result]').getByText(name, { exact: true }).waitFor();
  await page.getByText(`Won: ${score} of 12`, { exact: true }).waitFor();
  await page.locator('pupil-hand-in svg').waitFor();
  return page.locator('pupil-hand-in input').inputValue();
}

test('misspellings score 0 of 12 and right spellings 12 of 12, and the teacher sees what was written', async () => {
  const maker = await makerWith(ROWS, OLD_SPELLING_TEST);
  assert.equal(await maker.getByRole('radio', { name: 'Hangman' }).isChecked(), true);
  await maker.getByRole('button', { name: 'Make it a spelling test' }).click();
  await maker.getByRole('dialog').getByRole('button', { name: 'New assignment' }).click();
  await maker.locator('maker-preview .writing input').waitFor();
  const link = await linkOf(maker);
  assert.match(link, /#3\./);

  const wrong = await sitTest(link, 'Ana', ([, , slip]) => slip, 0);
  const right = await sitTest(link, 'Ben', ([text]) => text, 12);
  const rows = maker.locator('.results-grid tbody tr');
  for (const [index, handIn] of [wrong, right].entries()) {
    await maker.goto(handIn);
    await rows.nth(index).waitFor();
  }
  assert.deepEqual(await rows.locator('.results-score').allInnerTexts(), ['0/12', '12/12']);
  assert.deepEqual(
    await rows.locator('.results-try').allInnerTexts(),
    WORDS.map(([, , slip]) => slip),
  );
});

test('the class game plays Learn as spelling with lives', async () => {
  const maker = await makerWith(ROWS);
  await maker.getByRole('radio', { name: /^Learn/ }).click();
  await maker.getByRole('button', { name: 'Change this one instead' }).click();
  await maker.getByRole('button', { name: 'Play with the class' }).click();
  await maker
    .locator('hangman-teams')
    .getByRole('button', { name: /^Start/ })
    .click();
  const game = maker.locator('hangman-teams hangman-game');
  await game.locator('[part=solve] input').waitFor();
  assert.deepEqual(await game.evaluate(({ state }) => [state.activity, state.lives]), ['spell', 3]);
});
