// The entry of dist/hangman.js. Its exports become the global `Hangman`.
import { registerLocale } from '../elements/index.js';
import { GAME_TEXT } from '../locales/bundled/game.js';

export { HangmanError, HangmanGame, Session, WordList } from '../index.js';
export { registerLocale };

for (const [locale, text] of Object.entries(GAME_TEXT)) registerLocale(locale, text);
