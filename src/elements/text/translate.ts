import { checkLocale } from '../../core/checks.js';
import { languageOf } from '../../core/text.js';
import type { ArcadeText } from './arcade/en.js';
import { en } from './en.js';
import { memoize } from './memoize.js';

/** A text, or one for each plural category of its `{n}`. */
export type Message = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

export type InterfaceText = Record<keyof typeof en, Message>;

/** Fills in `{n}` and `{x}`. A lone number is `{n}`. */
export type Translate<Key extends string = keyof InterfaceText> = (key: Key, value?: string | number, n?: number) => string;

const tables = new Map<string, Readonly<Partial<Record<string, Message>>>>([['en', en]]);

/** Called after each registration, so that elements on show pick it up. */
export const textWatchers = new Set<() => void>();

/** Adds a language's interface text, or changes some of it. What is left out is shown in English. */
export function registerLocale(locale: string, text: Partial<InterfaceText & ArcadeText>): void {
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

export function translator<Key extends string = keyof InterfaceText>(locale: string): Translate<Key> {
  return (key: Key, value: string | number = '', n: number = Number(value)): string => {
    const tag = fallbacks(locale).find((tag) => tables.get(tag)?.[key]) ?? 'en';
    const message = tables.get(tag)?.[key] ?? key;
    const template = typeof message === 'string' ? message : (message[pluralRules(tag).select(n)] ?? message.other);
    // Isolated where directions could mix, so that a Hebrew word does not reorder an English sentence.
    const text = String(value);
    const x = !text || directionOf(text) === directionOf(template) ? text : `\u2068${text}\u2069`;
    return template.replace(/\{[nx]\}/g, (field) => (field === '{n}' ? String(n) : x));
  };
}

export function directionOf(text: string): 'ltr' | 'rtl' {
  return /[\p{sc=Hebr}\p{sc=Arab}\p{sc=Syrc}\p{sc=Thaa}]/u.test(text) ? 'rtl' : 'ltr';
}
