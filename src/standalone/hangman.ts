// The entry of dist/hangman.js. Its exports become the global `Hangman`.
import { registerLocale } from '../elements/index.js';
import { LOCALES } from '../elements/text/locales/index.js';

export { HangmanError, HangmanGame, WordList } from '../index.js';
export { registerLocale };

for (const [locale, text] of Object.entries(LOCALES)) registerLocale(locale, text);
