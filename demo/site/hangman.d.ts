import type * as Library from '../../src/standalone/hangman.js';

declare global {
  /** Set by hangman.js, which every page loads first. */
  const Hangman: typeof Library;
}
