import { checkLocale } from '../../core/checks.js';
import { languageOf } from '../../core/text.js';
import type { arcade } from '../../locales/en/arcade.js';
import { game } from '../../locales/en/game.js';
import { lists } from '../../locales/en/lists.js';
import { play } from '../../locales/en/play.js';
import type { teams } from '../../locales/en/teams.js';
import { fill, type Message, type Translate as TranslateIn, type Translation } from '../../locales/message.js';

import { announceArrival, missing, type Part } from '../shared/parts.js';

/** The English text of `<hangman-game>`, which names each message's values. */
export type GameText = typeof game & typeof play & typeof lists;

/** One language's text for `<hangman-game>`. */
export type InterfaceText = Translation<typeof game> & Partial<Translation<GameText>>;

export type Translate<English = GameText> = TranslateIn<English>;

const ENGLISH: Readonly<Partial<Record<string, Message>>> = { ...game, ...play, ...lists };

const tables = new Map([['en', ENGLISH]]);

/** The languages whose text is fetched when it is first shown. */
export const offered = new Map<string, Part<unknown>>();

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

/** Sends for a language's text if need be, and tells whether it is still on its way. */
export function awaitsText(locale: string): boolean {
  const part = offered.get(languageOf(locale));
  return !!part && !part.value && !missing.has(part);
}

export function registeredLocales(): string[] {
  return [...new Set(['en', ...offered.keys(), ...tables.keys()])];
}

const fallbacks = (locale: string): string[] => [locale, languageOf(locale), 'en'];

/** The language that text for `locale` really comes out in. */
export function textLocale(locale: string): string {
  return fallbacks(locale).find((tag) => tables.has(tag)) ?? 'en';
}

type NamedValues = Readonly<Partial<Record<string, string | number>>>;

/** A page's own text may name its values `{n}` and `{x}`: the count or place, and the total or other text. */
function withShortNames(values: NamedValues): NamedValues {
  const [only] = Object.values(values);
  const { number, level, won, streak, total, played, best } = values;
  const n = number ?? level ?? won ?? streak ?? only;
  return { n, count: n, x: total ?? played ?? best ?? only, ...values };
}

export function translator<English = GameText>(locale: string): Translate<English> {
  return (key: string, values: object = {}): string => {
    const tag = fallbacks(locale).find((tag) => tables.get(tag)?.[key]) ?? 'en';
    return fill(tables.get(tag)?.[key] ?? key, tag, withShortNames(values as NamedValues));
  };
}
