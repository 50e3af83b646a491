import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, host } from './browser.js';

/** Serves a copy of the built site under a sub-path. */
export async function hostSite() {
  const root = folderWith();
  const folder = join(root, 'any/base');
  cpSync('site', folder, { recursive: true });
  return { folder, site: `${await host(root)}any/base/` };
}

export const shownGame = (page) => page.locator('hangman-game:not([hidden])');

export const guessesOf = (game) => game.evaluate(({ state }) => state.guesses.map(({ text }) => text).join(''));
