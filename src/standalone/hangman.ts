// The entry of dist/hangman.js. Its exports become the global `Hangman`.
import '../elements/parts/index.js';
import { registerLocale } from '../elements/tags/index.js';
import { GAME_TEXT } from '../locales/bundled/game.js';

export { HangmanError, HangmanGame, Session, WordList } from '../index.js';
export { registerLocale };

for (const [locale, text] of Object.entries(GAME_TEXT)) registerLocale(locale, text);
