// Written by `npm run locales`.
import type { FirstText } from '../message.js';

export const LAZY_TEXT: Readonly<Record<string, () => Promise<FirstText>>> = {
  ar: () => import('../ar/first-text.js'),
  cs: () => import('../cs/first-text.js'),
  de: () => import('../de/first-text.js'),
  el: () => import('../el/first-text.js'),
  es: () => import('../es/first-text.js'),
  fr: () => import('../fr/first-text.js'),
  he: () => import('../he/first-text.js'),
  hi: () => import('../hi/first-text.js'),
  it: () => import('../it/first-text.js'),
  ja: () => import('../ja/first-text.js'),
  ko: () => import('../ko/first-text.js'),
  nl: () => import('../nl/first-text.js'),
  pl: () => import('../pl/first-text.js'),
  pt: () => import('../pt/first-text.js'),
  ru: () => import('../ru/first-text.js'),
  sv: () => import('../sv/first-text.js'),
  th: () => import('../th/first-text.js'),
  tr: () => import('../tr/first-text.js'),
  uk: () => import('../uk/first-text.js'),
};
