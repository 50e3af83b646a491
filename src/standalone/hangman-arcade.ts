// The entry of dist/hangman-arcade.js. Its exports become the global `Hangman`.
import '../elements/arcade/index.js';
import '../elements/list-preview/index.js';
import { ARCADE_TEXT } from '../locales/bundled/arcade.js';
import { registerLocale } from './hangman.js';

export { Campaign, Duel, score, Solver } from '../index.js';
export { IndexedDbStore, MemoryStore, ScoreError, SheetStore } from '../scores.js';
export * from './hangman.js';

for (const [locale, text] of Object.entries(ARCADE_TEXT)) registerLocale(locale, text);
