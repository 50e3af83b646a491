import type { TextLoaders } from './languages.js';

/** The text of a pupil's page that no first round shows. */
export const LATER_TEXT: TextLoaders = {
  ar: () => import('./ar/later.js'),
  cs: () => import('./cs/later.js'),
  de: () => import('./de/later.js'),
  el: () => import('./el/later.js'),
  es: () => import('./es/later.js'),
  fr: () => import('./fr/later.js'),
  he: () => import('./he/later.js'),
  hi: () => import('./hi/later.js'),
  it: () => import('./it/later.js'),
  ja: () => import('./ja/later.js'),
  ko: () => import('./ko/later.js'),
  nl: () => import('./nl/later.js'),
  pl: () => import('./pl/later.js'),
  pt: () => import('./pt/later.js'),
  ru: () => import('./ru/later.js'),
  sv: () => import('./sv/later.js'),
  th: () => import('./th/later.js'),
  tr: () => import('./tr/later.js'),
  uk: () => import('./uk/later.js'),
};
