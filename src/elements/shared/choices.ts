// What the settings offer. Of the choices that narrow a list, only those that have words.
import { nothing } from 'lit';
import { DIFFICULTIES } from '../../core/word.js';
import type { WordQuery, WordSource } from '../../core/word.js';
import { isWordList } from '../../core/words/word-pool.js';
import type { LanguageController } from '../text/language-controller.js';
import { memoize } from '../text/memoize.js';
import { registeredLocales, textLocale, type Translate } from '../text/translate.js';
import { select } from './form-controls.js';

export type Options = [value: string, label: string][];

export const numbersUpTo = (last: number): string[] => Array.from({ length: last }, (_, index) => String(index + 1));

/** Another source cannot be asked what it has, so only its own `categories` are offered. */
export function categoryOptions(source: WordSource | undefined, query: WordQuery): Options {
  const all = source?.categories ?? [];
  const others = { ...query, category: undefined };
  const isNarrowed = all.length > 0 && Object.values(others).some(Boolean);
  const offered = isNarrowed && isWordList(source) ? source.valuesOf('category', others) : undefined;
  return all.filter((name) => offered?.has(name.toLowerCase()) ?? true).map((name) => [name, name]);
}

export function difficultyOptions(source: WordSource | undefined, query: WordQuery, t: Translate): Options {
  return DIFFICULTIES.filter((difficulty) => isWordList(source) && source.has({ ...query, difficulty })).map((name) => [
    name,
    t(name),
  ]);
}

export function lengthOptions(source: WordSource | undefined, query: WordQuery): Options {
  if (!isWordList(source)) return [];
  const offered = source.valuesOf('length', { ...query, minLength: undefined, maxLength: undefined });
  return numbersUpTo(30).flatMap((length): Options => (offered.has(Number(length)) ? [[length, length]] : []));
}

const ownName = memoize((locale) => {
  const name = new Intl.DisplayNames(locale, { type: 'language' }).of(locale) ?? locale;
  return name.charAt(0).toUpperCase() + name.slice(1);
});

/** Offers each language that has interface text. Choosing the page's own gives `undefined`, which takes a choice back. */
export function languageSelect(
  { t, locale, inherited }: Pick<LanguageController, 't' | 'locale' | 'inherited'>,
  choose: (locale: string | undefined) => void,
): unknown {
  const options: Options = registeredLocales().map((tag) => [tag, ownName(tag)]);
  return options.length > 1
    ? select(t('language'), options, locale, (tag) => choose(tag === textLocale(inherited) ? undefined : tag))
    : nothing;
}
