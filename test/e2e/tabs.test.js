// Two tabs of one page, which share what is stored.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { answerOf, folderWith, host, visit } from '../support/browser.js';

const pageWith = (attributes) =>
  `<!doctype html><html lang="en"><script src="hangman.js"></script>
  <hangman-game words="owl, fox, elk" storage-key="tabs" key-scope="page" ${attributes}></hangman-game>`;
const site = await host(
  folderWith({
    'hangman.js': readFileSync('dist/hangman.js'),
    'daily.html': pageWith('daily'),
    'free.html': pageWith('controls'),
  }),
);
const gameIn = (page) => page.locator('hangman-game');

/** With `isAsleep`, the second tab gets no word from the first, as a frozen or cached page does not. */
async function twoTabs(first, second, isAsleep) {
  const one = await visit(site + first);
  await answerOf(gameIn(one));
  const other = await one.context().newPage();
  if (isAsleep) {
    await other.addInitScript(() => {
      for (const type of ['storage', 'focus']) addEventListener(type, (event) => event.stopImmediatePropagation());
    });
  }
  await other.goto(site + second);
  await answerOf(gameIn(other));
  return [one, other];
}

for (const [second, isAsleep] of [
  ['daily.html', false],
  ['daily.html', true],
  ['free.html', false],
]) {
  test(`a day won in one tab stays won after a guess in ${second}${isAsleep ? ' that was asleep' : ''}`, async () => {
    const [one, other] = await twoTabs('daily.html', second, isAsleep);
    await one.keyboard.type(await answerOf(gameIn(one)));
    await one.locator('[part=end]').waitFor();
    await other.keyboard.type('z');
    if (second === 'daily.html') await other.locator('[part=end]').waitFor();
    await one.reload();
    assert.match(await one.locator('[part=totals]').innerText(), /Won: 1 of 1/);
    assert.match(await one.locator('.line').innerText(), /7\/7/);
  });
}

for (const isAsleep of [false, true]) {
  test(`a list pasted in one tab outlasts a guess in another${isAsleep ? ' that was asleep' : ''}`, async () => {
    const [one, other] = await twoTabs('free.html', 'free.html', isAsleep);
    await one.getByRole('button', { name: 'Settings' }).click();
    await one.locator('textarea').fill('badger');
    await one.getByRole('button', { name: 'Use these words' }).click();
    await one.locator('hangman-list-preview .primary').click();
    await one.waitForFunction(() => document.querySelector('hangman-game').state?.slots.length === 6);
    await other.keyboard.type('z');
    await one.reload();
    assert.deepEqual([await answerOf(gameIn(one)), await answerOf(gameIn(other))], ['badger', 'badger']);
  });
}

test('two tabs play one round, which counts once', async () => {
  const [one, other] = await twoTabs('free.html', 'free.html');
  const word = await answerOf(gameIn(one));
  await one.keyboard.type(word[0]);
  await other.locator('[part~=found]').waitFor();
  await other.keyboard.type(word.slice(1));
  for (const tab of [other, one]) await tab.getByText('Won: 1 of 1').waitFor();
});
