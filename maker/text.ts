// The language of the maker and of the pupils' pages. Their text lives with all other text, in src/locales.
import { registerLocale } from 'hangman-elements/elements';
import { GAME_TEXT } from '../src/locales/bundled/game.js';
import { directionOf, fill, type Messages, type Translate } from '../src/locales/message.js';

export const LANGUAGES: readonly string[] = ['en', ...Object.keys(GAME_TEXT)];

const STORAGE_KEY = 'hangman-elements-maker:language';

/** Called after each change of language. */
export const languageWatchers = new Set<() => void>();

for (const [tag, text] of Object.entries(GAME_TEXT)) registerLocale(tag, text);

function chosenLanguage(): string | null {
  try {
    return localStorage.getItem(STORAGE_KEY);
  } catch {
    return null;
  }
}

export const language = (): string => document.documentElement.lang || 'en';

/** By the script of the language's own name. */
export const directionOfLanguage = (tag: string): 'ltr' | 'rtl' =>
  directionOf(new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? '');

function show(tag: string): void {
  document.documentElement.lang = tag;
  document.documentElement.dir = directionOfLanguage(tag);
  for (const watcher of languageWatchers) watcher();
}

/** Shows the page in the first that is shipped of: `preferred`, the visitor's own choice, and the browser's languages. */
export function startLanguage(preferred?: string): void {
  const wishes = [preferred, chosenLanguage(), ...navigator.languages].map((tag) => tag?.split('-')[0]);
  show(wishes.find((tag) => tag && LANGUAGES.includes(tag)) ?? 'en');
}

export function chooseLanguage(tag: string): void {
  show(tag);
  try {
    localStorage.setItem(STORAGE_KEY, tag);
  } catch {
    // The choice then lasts for this visit.
  }
}

/** A `t` for one file of text, by default in whatever language the page has when it is called. */
export function textOf<English extends Messages>(
  english: English,
  translations: Readonly<Partial<Record<string, Partial<Messages>>>>,
  tagOf: () => string = language,
): Translate<English> {
  return (key: string, values: object = {}): string => {
    const tag = tagOf();
    const translated = translations[tag]?.[key];
    return translated ? fill(translated, tag, values) : fill(english[key] ?? key, 'en', values);
  };
}
