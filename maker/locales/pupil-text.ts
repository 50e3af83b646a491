import type { TextLoaders } from './languages.js';

/** The text of a pupil's page. The game's tag fetches its own. */
export const PUPIL_TEXT: TextLoaders = {
  ar: () => import('./ar/pupil.js'),
  cs: () => import('./cs/pupil.js'),
  de: () => import('./de/pupil.js'),
  el: () => import('./el/pupil.js'),
  es: () => import('./es/pupil.js'),
  fr: () => import('./fr/pupil.js'),
  he: () => import('./he/pupil.js'),
  hi: () => import('./hi/pupil.js'),
  it: () => import('./it/pupil.js'),
  ja: () => import('./ja/pupil.js'),
  ko: () => import('./ko/pupil.js'),
  nl: () => import('./nl/pupil.js'),
  pl: () => import('./pl/pupil.js'),
  pt: () => import('./pt/pupil.js'),
  ru: () => import('./ru/pupil.js'),
  sv: () => import('./sv/pupil.js'),
  th: () => import('./th/pupil.js'),
  tr: () => import('./tr/pupil.js'),
  uk: () => import('./uk/pupil.js'),
};
