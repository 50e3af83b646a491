// Drives the built maker, and the games that it makes, as a teacher and a pupil would.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { answerOf, folderWith, host, visit } from '../browser.js';

const root = folderWith();
cpSync('site', join(root, 'any/base'), { recursive: true });
export const site = `${await host(root)}any/base/`;

export const FRENCH_CSV =
  'Mot;Indice;Thème\r\nélève;Il apprend;École\r\nforêt;"Des arbres; beaucoup";Nature\r\ngarçon;Un enfant;École\r\n';

export async function openMaker(list, options) {
  const page = await visit(`${site}maker.html`, options);
  if (list) await typeList(page, list);
  return page;
}

export async function typeList(page, list) {
  await page.getByLabel('Type, paste or drop a list').fill(list);
  await page.keyboard.press('Tab');
}

export async function pickFile(page, name, buffer) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose a file' }).click();
  await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer });
  await page.getByRole('button', { name: 'Use these words' }).click();
  await page.getByText(/^Words added/).waitFor();
}

export const linkOf = (page) => page.getByLabel('Link to the game').inputValue();

export const rowsOf = (page) =>
  page
    .locator('.word-rows li')
    .evaluateAll((rows) =>
      rows.map((row) => ['.text', '.hint', '.category'].map((cell) => row.querySelector(cell)?.value ?? '')),
    );

/** Clicks a download button, and gives the saved file's path. */
export async function take(page, name, folder = folderWith()) {
  const starting = page.waitForEvent('download');
  await page.getByRole('button', { name }).click();
  const download = await starting;
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** Wins or loses a round for each outcome, stays on the last end screen, and gives the words that came up. */
export async function play(game, outcomes) {
  const words = [];
  for (const wins of outcomes) {
    if (words.length) await game.locator('[part=again]').click();
    await game.locator('[part=end]').waitFor({ state: 'detached' });
    const word = await answerOf(game);
    // An accented letter has a key of its own, or its base letter's.
    const letters = (word + word.normalize('NFD')).toLowerCase();
    for (const key of await game.locator('[part~=key]').evaluateAll((keys) => keys.map(({ value }) => value))) {
      if (letters.includes(key) !== wins) continue;
      if (await game.locator('[part=end]').count()) break;
      await game.locator(`[part~=key][value="${key}"]`).click();
    }
    await game.locator('[part=end]').waitFor();
    words.push(word);
  }
  return words;
}

export const summaryOf = (game) => game.locator('[part=summary] h2').innerText();
