import { checkLocale } from '../../core/checks.js';
import { languageOf } from '../../core/text.js';
import type { arcade } from '../../locales/en/arcade.js';
import { game } from '../../locales/en/game.js';
import type { lateText } from '../../locales/en/late-text.js';
import { play } from '../../locales/en/play.js';
import type { readings } from '../../locales/en/readings.js';
import type { teams } from '../../locales/en/teams.js';
import { fill, type Message, type Translate as TranslateIn, type Translation } from '../../locales/message.js';

import { announceArrival, missing, part, type Part } from '../shared/parts.js';

/** The English text of `<hangman-game>`, which names each message's values. */
export type GameText = typeof game & typeof play & typeof lateText & typeof readings;

/** One language's text for `<hangman-game>`. */
export type InterfaceText = Translation<typeof game> & Partial<Translation<GameText>>;

export type Translate<English = GameText> = TranslateIn<English>;

type Table = Readonly<Partial<Record<string, Message>>>;

const ENGLISH: Table = { ...game, ...play };
const lateEnglish = part('lateText');

const tables = new Map([['en', ENGLISH]]);

/** The languages whose text is fetched when it is first shown. Each brings a part for its late text. */
export const offered = new Map<string, Part<Part<unknown>>>();

/** Adds a language's interface text, or changes some of it. What is left out is shown in English. */
export function registerLocale(locale: string, text: Partial<InterfaceText & Translation<typeof arcade & typeof teams>>): void {
  const tag = checkLocale(locale);
  tables.set(tag, { ...tables.get(tag), ...text });
  announceArrival();
}

/** Adds a shipped language's text beneath any that the page has registered, since it may arrive later. */
export function shipLocale(tag: string, text: Partial<InterfaceText>): void {
  registerLocale(tag, { ...text, ...tables.get(tag) });
}

const isComing = (text: Part<unknown> | undefined): boolean => !!text && !text.value && !missing.has(text);

/** Sends for a language's text if need be, and tells whether it is still on its way. */
export function awaitsText(locale: string): boolean {
  return isComing(offered.get(languageOf(locale)));
}

/** The same for the text that no round shows: the help, the settings, a list's preview and the errors. */
export function awaitsLateText(locale: string): boolean {
  const first = offered.get(languageOf(locale));
  return [lateEnglish, first, first?.value].filter(isComing).length > 0;
}

export function registeredLocales(): string[] {
  return [...new Set(['en', ...offered.keys(), ...tables.keys()])];
}

const fallbacks = (locale: string): string[] => [locale, languageOf(locale), 'en'];

/** The language that text for `locale` really comes out in. */
export function textLocale(locale: string): string {
  return fallbacks(locale).find((tag) => tables.has(tag)) ?? 'en';
}

export function translator<English = GameText>(locale: string): Translate<English> {
  return (key: string, values: object = {}): string => {
    const tag = fallbacks(locale).find((tag) => tables.get(tag)?.[key]) ?? 'en';
    const message = tables.get(tag)?.[key];
    if (key in ENGLISH || (message && tag !== 'en')) return fill(message ?? key, tag, values);
    // Nothing is shown meanwhile, since English would only flash by.
    if (awaitsLateText(locale)) return '';
    return fill(message ?? (lateEnglish.value as Table | undefined)?.[key] ?? key, tag, values);
  };
}
