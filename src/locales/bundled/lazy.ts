// Written by `npm run locales`.

export const LAZY_TEXT: Readonly<Record<string, () => Promise<object>>> = {
  ar: () => import('../ar/game-only.js'),
  cs: () => import('../cs/game-only.js'),
  de: () => import('../de/game-only.js'),
  el: () => import('../el/game-only.js'),
  es: () => import('../es/game-only.js'),
  fr: () => import('../fr/game-only.js'),
  he: () => import('../he/game-only.js'),
  hi: () => import('../hi/game-only.js'),
  it: () => import('../it/game-only.js'),
  ja: () => import('../ja/game-only.js'),
  ko: () => import('../ko/game-only.js'),
  nl: () => import('../nl/game-only.js'),
  pl: () => import('../pl/game-only.js'),
  pt: () => import('../pt/game-only.js'),
  ru: () => import('../ru/game-only.js'),
  sv: () => import('../sv/game-only.js'),
  th: () => import('../th/game-only.js'),
  tr: () => import('../tr/game-only.js'),
  uk: () => import('../uk/game-only.js'),
};
