import type { HangmanGameElement } from '../../src/elements/index.js';
import type { Game } from '../format/game.js';

/** Shared by the maker's preview and the player, so that what a teacher sees is what the class gets. */
export function configure(element: HangmanGameElement, heading: HTMLElement, game: Game): void {
  const { words, wordsLang, lang, lives, rounds, picture } = game;
  Object.assign(element, { words, wordsLang, lang, lives, rounds, picture } satisfies Partial<HangmanGameElement>);
  heading.textContent = game.title;
  heading.lang = lang;
  heading.dir = 'auto';
}
