// Whether a list's letters are those of its language.
import { HangmanGame, type Word } from 'hangman-elements';
import { WORD_LANGUAGES } from './word-languages.js';

const MAX_SUGGESTIONS = 3;
/** Of the languages that fit equally well, those that schools teach most are offered first. */
const MOST_TAUGHT = ['en', 'es', 'fr', 'de', 'it', 'pt', 'ru', 'ar', 'he', 'hi'];

const SCRIPTS: Readonly<Partial<Record<string, string>>> = { ja: 'Hira Kana', ko: 'Hang', sr: 'Cyrl Latn', bs: 'Cyrl Latn' };
/** A letter of each script whose languages differ in their keys. */
const SAMPLES: Readonly<Partial<Record<string, string>>> = { Latn: 'a', Cyrl: 'а' };
/** Vietnamese tones have no keys of their own. */
const TONES = /[\u0300\u0301\u0303\u0309\u0323]/g;

const patterns = new Map<string, RegExp>();

function lettersIn(script: string, locale: string): string {
  const sample = SAMPLES[script];
  if (!sample) return `\\p{sc=${script}}`;
  const { keys } = new HangmanGame(sample, { locale, accents: 'strict' }).state;
  return keys.map(({ letter }) => letter).join('') + (script === 'Latn' ? 'a-z' : '');
}

function fits(letter: string, language: string): boolean {
  let pattern = patterns.get(language);
  if (!pattern) {
    const scripts = (SCRIPTS[language] ?? new Intl.Locale(language).maximize().script ?? 'Latn').split(' ');
    pattern = new RegExp(`[${scripts.map((script) => lettersIn(script, language)).join('')}]`, 'u');
    patterns.set(language, pattern);
  }
  return pattern.test(language === 'vi' ? letter.normalize('NFD').replace(TONES, '').normalize() : letter);
}

export interface Misfit {
  readonly letters: readonly string[];
  /** The languages that fit best. */
  readonly languages: readonly string[];
}

/** `undefined` if the letters fit the language, or no other fits them better. */
export function misfitOf(words: readonly Word[], wordsLang: string): Misfit | undefined {
  const [language = ''] = wordsLang.split('-');
  if (!WORD_LANGUAGES.includes(language)) return undefined;
  const characters = new Set(
    words
      .map(({ text }) => text)
      .join('')
      .normalize()
      .toLocaleLowerCase(language),
  );
  // Chinese characters have advice of their own, and a modifier letter belongs to no one script.
  const used = [...characters].filter((character) => /\p{L}/u.test(character) && !/[\p{sc=Han}\p{Lm}ªº]/u.test(character));
  const foreignTo = (tag: string): string[] => used.filter((letter) => !fits(letter, tag));
  const letters = foreignTo(language);
  if (!letters.length) return undefined;
  const ranked = [...new Set([...MOST_TAUGHT, ...WORD_LANGUAGES])]
    // With its tones set aside, Vietnamese would seem to fit Spanish and French.
    .filter((tag) => tag !== 'vi' || used.some((letter) => /[ơư\u1ea0-\u1ef9]/.test(letter)))
    .map((tag) => ({ tag, count: foreignTo(tag).length }))
    .filter(({ count }) => count < letters.length)
    .sort((one, other) => one.count - other.count);
  return ranked.length ? { letters, languages: ranked.slice(0, MAX_SUGGESTIONS).map(({ tag }) => tag) } : undefined;
}
