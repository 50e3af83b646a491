// The entry of dist/hangman-arcade.js. Its exports become the global `Hangman`.
import '../elements/arcade/index.js';
import { ARCADE_LOCALES } from '../elements/text/arcade/locales/index.js';
import { registerLocale } from './hangman.js';

export { Campaign, Duel, score, Solver } from '../index.js';
export { IndexedDbStore, MemoryStore, ScoreError, SheetStore } from '../scores.js';
export * from './hangman.js';

for (const [locale, text] of Object.entries(ARCADE_LOCALES)) registerLocale(locale, text);
