import type { LanguageText, TextLoaders } from './languages.js';

const together = async (own: Promise<LanguageText>, game: Promise<unknown>): Promise<LanguageText> =>
  (await Promise.all([own, game]))[0];

/** The text of a pupil's page, with that of the game's tag. */
export const PUPIL_TEXT: TextLoaders = {
  ar: () => together(import('./ar/pupil.js'), import('hangman-elements/locales/ar/game')),
  cs: () => together(import('./cs/pupil.js'), import('hangman-elements/locales/cs/game')),
  de: () => together(import('./de/pupil.js'), import('hangman-elements/locales/de/game')),
  el: () => together(import('./el/pupil.js'), import('hangman-elements/locales/el/game')),
  es: () => together(import('./es/pupil.js'), import('hangman-elements/locales/es/game')),
  fr: () => together(import('./fr/pupil.js'), import('hangman-elements/locales/fr/game')),
  he: () => together(import('./he/pupil.js'), import('hangman-elements/locales/he/game')),
  hi: () => together(import('./hi/pupil.js'), import('hangman-elements/locales/hi/game')),
  it: () => together(import('./it/pupil.js'), import('hangman-elements/locales/it/game')),
  ja: () => together(import('./ja/pupil.js'), import('hangman-elements/locales/ja/game')),
  ko: () => together(import('./ko/pupil.js'), import('hangman-elements/locales/ko/game')),
  nl: () => together(import('./nl/pupil.js'), import('hangman-elements/locales/nl/game')),
  pl: () => together(import('./pl/pupil.js'), import('hangman-elements/locales/pl/game')),
  pt: () => together(import('./pt/pupil.js'), import('hangman-elements/locales/pt/game')),
  ru: () => together(import('./ru/pupil.js'), import('hangman-elements/locales/ru/game')),
  sv: () => together(import('./sv/pupil.js'), import('hangman-elements/locales/sv/game')),
  th: () => together(import('./th/pupil.js'), import('hangman-elements/locales/th/game')),
  tr: () => together(import('./tr/pupil.js'), import('hangman-elements/locales/tr/game')),
  uk: () => together(import('./uk/pupil.js'), import('hangman-elements/locales/uk/game')),
};
