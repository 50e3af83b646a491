// The language of the maker and of the pupils' pages. A language's text is fetched when it is first shown.
import { readItem, writeItem } from './local-storage.js';
import { TRANSLATED, type LanguageText, type TextFile, type TextLoaders } from './locales/languages.js';
import { directionOf, fill, type Messages, type Translate } from './locales/message.js';

export const LANGUAGES: readonly string[] = ['en', ...TRANSLATED];

const STORAGE_KEY = 'hangman-elements-maker:language';

/** Called after each change of language. */
export const languageWatchers = new Set<() => void>();

const loaded = new Map<string, LanguageText>([['en', {}]]);
let loaders: Partial<Record<string, () => Promise<LanguageText>>> = {};

/** Counts the requests for a language, so that a slow one does not overrule a later one. */
let latestRequest = 0;

const withoutRegion = (tag: string): string => tag.replace(/-.*/, '');

/** A page's script calls this first. */
export function offerLanguages(table: TextLoaders): void {
  loaders = table;
}

/** Tells whether the language's text is there. It is not if it is not shipped, or cannot be fetched. */
export async function loadLanguage(wish: string): Promise<boolean> {
  const tag = withoutRegion(wish);
  if (LANGUAGES.includes(tag) && !loaded.has(tag)) {
    const text = await loaders[tag]?.().catch(() => undefined);
    if (text) loaded.set(tag, text);
  }
  return loaded.has(tag);
}

/** Adds files to a language that is loaded, and redraws the page. */
export function addText(tag: string, text: LanguageText): void {
  loaded.set(tag, { ...loaded.get(tag), ...text });
  for (const watcher of languageWatchers) watcher();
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

async function showFirstOf(wishes: readonly string[]): Promise<void> {
  const request = ++latestRequest;
  for (const wish of wishes) {
    if (!(await loadLanguage(wish))) continue;
    if (request === latestRequest) show(withoutRegion(wish));
    return;
  }
}

/** Shows the page in the first that can be had of: `preferred`, the visitor's own choice, and the browser's languages. */
export function startLanguage(preferred: string = ''): Promise<void> {
  return showFirstOf([preferred, readItem(STORAGE_KEY) ?? '', ...navigator.languages, 'en']);
}

/** If the text cannot be fetched, the page stays in its language. */
export function chooseLanguage(tag: string): void {
  void showFirstOf([tag, language()]);
  writeItem(STORAGE_KEY, tag);
}

/** A `t` for one file of text, by default in whatever language the page has when it is called. */
export function textOf<English extends Messages>(
  english: English,
  file: TextFile,
  tagOf: () => string = language,
): Translate<English> {
  return (key: string, values: object = {}): string => {
    const tag = tagOf();
    const translated = loaded.get(tag)?.[file]?.[key];
    return translated ? fill(translated, tag, values) : fill(english[key] ?? key, 'en', values);
  };
}
