import assert from 'node:assert/strict';
import { test } from 'node:test';
import { answerOf, visit } from '../support/browser.js';
import { linkOf, openMaker, rowsOf } from '../support/maker/site.js';

test('a teacher starts from the vocabulary: a language, a topic, and hints in another language', async () => {
  const page = await openMaker();
  await page.getByRole('button', { name: 'Ready-made words' }).click();
  await page.getByLabel('Language to learn').selectOption('es');
  await page.locator('maker-vocabulary select').nth(1).selectOption('de');
  await page.getByRole('button', { name: 'Animals' }).click();
  await page.getByRole('button', { name: 'Add words (19)' }).click();
  await page.getByText(/^Words added/).waitFor();
  const rows = await rowsOf(page);
  assert.deepEqual(rows[0].slice(0, 2), ['perro', 'Hund']);

  const game = (await visit(await linkOf(page))).locator('hangman-game');
  const word = await answerOf(game);
  assert.ok(rows.some(([text]) => text === word));
  assert.equal(await game.locator('[value=ñ]').count(), 1);
});
