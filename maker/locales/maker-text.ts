import type { TextLoaders } from './languages.js';

/** All of the maker's text, with that of the package's tags. */
export const MAKER_TEXT: TextLoaders = {
  ar: () => import('./ar/index.js'),
  cs: () => import('./cs/index.js'),
  de: () => import('./de/index.js'),
  el: () => import('./el/index.js'),
  es: () => import('./es/index.js'),
  fr: () => import('./fr/index.js'),
  he: () => import('./he/index.js'),
  hi: () => import('./hi/index.js'),
  it: () => import('./it/index.js'),
  ja: () => import('./ja/index.js'),
  ko: () => import('./ko/index.js'),
  nl: () => import('./nl/index.js'),
  pl: () => import('./pl/index.js'),
  pt: () => import('./pt/index.js'),
  ru: () => import('./ru/index.js'),
  sv: () => import('./sv/index.js'),
  th: () => import('./th/index.js'),
  tr: () => import('./tr/index.js'),
  uk: () => import('./uk/index.js'),
};
