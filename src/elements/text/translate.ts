import { checkLocale } from '../../core/checks.js';
import { languageOf } from '../../core/text.js';
import type { arcade } from '../../locales/en/arcade.js';
import { game } from '../../locales/en/game.js';
import { lists } from '../../locales/en/lists.js';
import { play } from '../../locales/en/play.js';
import type { Message, Translation, Values } from '../../locales/message.js';
import { memoize } from './memoize.js';

/** The English text of `<hangman-game>`, which names each message's values. */
export type GameText = typeof game & typeof play & typeof lists;

/** One language's text for `<hangman-game>`. */
export type InterfaceText = Translation<typeof game> & Partial<Translation<GameText>>;

/** Gives a message in one language, with its values filled in. */
export type Translate<English = GameText> = <Key extends keyof English & string>(
  key: Key,
  ...values: Values<English[Key]>
) => string;

const ENGLISH: Readonly<Partial<Record<string, Message>>> = { ...game, ...play, ...lists };

const tables = new Map([['en', ENGLISH]]);

/** Called after each registration, so that elements on show pick it up. */
export const textWatchers = new Set<() => void>();

/** Adds a language's interface text, or changes some of it. What is left out is shown in English. */
export function registerLocale(locale: string, text: Partial<InterfaceText & Translation<typeof arcade>>): void {
  const tag = checkLocale(locale);
  tables.set(tag, { ...tables.get(tag), ...text });
  for (const watcher of textWatchers) watcher();
}

export function registeredLocales(): string[] {
  return [...tables.keys()];
}

const pluralRules = memoize((locale) => new Intl.PluralRules(locale));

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
  return { n: number ?? level ?? won ?? streak ?? only, x: total ?? played ?? best ?? only, ...values };
}

export function translator<English = GameText>(locale: string): Translate<English> {
  return (key: string, values: object = {}): string => {
    const named = withShortNames(values as NamedValues);
    const tag = fallbacks(locale).find((tag) => tables.get(tag)?.[key]) ?? 'en';
    const message = tables.get(tag)?.[key] ?? key;
    const count = Number(named.count ?? named.n);
    const template = typeof message === 'string' ? message : (message[pluralRules(tag).select(count)] ?? message.other);
    return template.replace(/\{(\w+)\}/g, (field, name: string) => {
      const value = named[name] ?? field;
      // Isolated where directions could mix, so that a Hebrew word does not reorder an English sentence.
      const isMixed = typeof value === 'string' && value && directionOf(value) !== directionOf(template);
      return isMixed ? `\u2068${value}\u2069` : String(value);
    });
  };
}

export function directionOf(text: string): 'ltr' | 'rtl' {
  return /[\p{sc=Hebr}\p{sc=Arab}\p{sc=Syrc}\p{sc=Thaa}]/u.test(text) ? 'rtl' : 'ltr';
}
