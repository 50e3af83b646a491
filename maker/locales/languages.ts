import type { Messages } from './message.js';

/** The folders beside this file, apart from English, which every page has from the start. */
export const TRANSLATED = [
  'ar',
  'cs',
  'de',
  'el',
  'es',
  'fr',
  'he',
  'hi',
  'it',
  'ja',
  'ko',
  'nl',
  'pl',
  'pt',
  'ru',
  'sv',
  'th',
  'tr',
  'uk',
] as const;

export type TextFile = 'editor' | 'host' | 'later' | 'library' | 'pupil' | 'racer' | 'results' | 'scan' | 'share';

export type LanguageText = Readonly<Partial<Record<TextFile, Messages>>>;

/** How a page fetches its text in each language. */
export type TextLoaders = Readonly<Record<(typeof TRANSLATED)[number], () => Promise<LanguageText>>>;
