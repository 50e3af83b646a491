// The options of the selects that narrow a list. Only those that have words are offered.
import { DIFFICULTIES } from '../../core/words/difficulty.js';
import type { WordQuery, WordSource } from '../../core/word.js';
import { isWordList } from '../../core/words/word-list.js';
import { registeredLocales, type Translate } from '../text/translate.js';

export type Options = [value: string, label: string][];

export const numbersUpTo = (last: number): string[] => Array.from({ length: last }, (_, index) => String(index + 1));

/** Another source cannot be asked what it has, so only its own `categories` are offered. */
export function categoryOptions(source: WordSource | undefined, query: WordQuery): Options {
  return (source?.categories ?? [])
    .filter((category) => !isWordList(source) || source.has({ ...query, category }))
    .map((name) => [name, name]);
}

export function difficultyOptions(source: WordSource | undefined, query: WordQuery, t: Translate): Options {
  return DIFFICULTIES.filter((difficulty) => isWordList(source) && source.has({ ...query, difficulty })).map((name) => [
    name,
    t(name),
  ]);
}

export function lengthOptions(source: WordSource | undefined, query: WordQuery): Options {
  const has = (length: number): boolean => isWordList(source) && source.has({ ...query, minLength: length, maxLength: length });
  return numbersUpTo(30).flatMap((length): Options => (has(Number(length)) ? [[length, length]] : []));
}

/** Each language that has interface text, under its own name. */
export function languageOptions(): Options {
  return registeredLocales().map((locale) => {
    const name = new Intl.DisplayNames(locale, { type: 'language' }).of(locale) ?? locale;
    return [locale, name.charAt(0).toUpperCase() + name.slice(1)];
  });
}
