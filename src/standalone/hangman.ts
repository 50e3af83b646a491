// The entry of dist/hangman.js. Its exports become the global `Hangman`.
export { registerLocale } from '../elements/index.js';
export { HangmanError, HangmanGame, WordList } from '../index.js';
