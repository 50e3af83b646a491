import type { LanguageText, TextLoaders } from './languages.js';

const both = async (pupil: Promise<LanguageText>, racer: Promise<LanguageText>): Promise<LanguageText> =>
  Promise.all([pupil, racer]).then(([first, second]) => ({ ...first, ...second }));

/** The text of a pupil's page in a race. */
export const RACER_TEXT: TextLoaders = {
  ar: () => both(import('./ar/pupil.js'), import('./ar/racer.js')),
  cs: () => both(import('./cs/pupil.js'), import('./cs/racer.js')),
  de: () => both(import('./de/pupil.js'), import('./de/racer.js')),
  el: () => both(import('./el/pupil.js'), import('./el/racer.js')),
  es: () => both(import('./es/pupil.js'), import('./es/racer.js')),
  fr: () => both(import('./fr/pupil.js'), import('./fr/racer.js')),
  he: () => both(import('./he/pupil.js'), import('./he/racer.js')),
  hi: () => both(import('./hi/pupil.js'), import('./hi/racer.js')),
  it: () => both(import('./it/pupil.js'), import('./it/racer.js')),
  ja: () => both(import('./ja/pupil.js'), import('./ja/racer.js')),
  ko: () => both(import('./ko/pupil.js'), import('./ko/racer.js')),
  nl: () => both(import('./nl/pupil.js'), import('./nl/racer.js')),
  pl: () => both(import('./pl/pupil.js'), import('./pl/racer.js')),
  pt: () => both(import('./pt/pupil.js'), import('./pt/racer.js')),
  ru: () => both(import('./ru/pupil.js'), import('./ru/racer.js')),
  sv: () => both(import('./sv/pupil.js'), import('./sv/racer.js')),
  th: () => both(import('./th/pupil.js'), import('./th/racer.js')),
  tr: () => both(import('./tr/pupil.js'), import('./tr/racer.js')),
  uk: () => both(import('./uk/pupil.js'), import('./uk/racer.js')),
};
