// What a name says of the column below it.
import { languageOf } from '../../text.js';
import type { Kind } from './column-names.js';
import { BASIC_NAMES, LANGUAGES, SECTIONS } from './names.js';
import { startsLower } from './sample.js';

const MAX_NAME_LENGTH = 60;
const MAX_NAME_WORDS = 4;
const ARTICLE = /^(a|an|the)$/;
const LANGUAGE_TAG = /^\s*([a-z]{2,3}([-_]([a-z]{2}|[a-z]{4}))?)\s*$/i;
/** In a name of two words, the first of these decides: "Word meaning" is a hint, and "Word length" is not played. */
const PRECEDENCE: readonly Kind[] = ['serial', 'other', 'image', 'audio', 'note', 'hint', 'category', 'word'];

function unaccent(text: string): string {
  const decomposed = text.toLowerCase().normalize('NFKD');
  return decomposed.replace(/[\u0300-\u036f\u064b-\u0655]/g, '').replaceAll('ı', 'i');
}

/** Without case, accents, spaces and full-width forms. */
export const fold = (text: string): string => unaccent(text).replace(/\s/g, '');

function wordsOf(name: string): string[] {
  const spaced = name.replace(/\(.*\)/, '').replace(/([a-z])([A-Z])/g, '$1 $2');
  const letters = /[^ -~]/.test(name) ? /[\p{L}\p{M}]+/gu : /[a-z]+/g;
  return unaccent(spaced).match(letters) ?? [];
}

export const partsOf = (name: string): string[] => (name.length > MAX_NAME_LENGTH ? [] : wordsOf(name));
export const has = (list: string, word: string): boolean => list.split(/\s+/).includes(word);

type Finder = (name: string) => Kind | undefined;

/** Looks a single word up. The table is built on first use. */
export function wordFinder(names: Readonly<Partial<Record<Kind, string>>>): Finder {
  let kinds: Map<string, Kind> | undefined;
  const entriesOf = ([kind, list]: [string, string]): [string, Kind][] =>
    unaccent(list)
      .split(/\s+/)
      .map((name) => [name, kind as Kind]);
  return (word) => (kinds ??= new Map(Object.entries(names).flatMap(entriesOf))).get(word);
}

/** Knows "Word", "HINT 1", "Spelling words" and "Mot à trouver", but no sentence that happens to hold such a name. */
export function findKind(name: string, kindOfWord: Finder): Kind | undefined {
  // A key such as "word" is asked about for every record, and needs no folding.
  const plain = kindOfWord(name);
  if (plain) return plain;
  const parts = partsOf(name);
  const found = parts.map(kindOfWord);
  if (parts.length < 2) return name.trim() === '#' ? 'serial' : found[0];
  if (parts.length > MAX_NAME_WORDS || ARTICLE.test(parts[0] ?? '')) return undefined;
  if (parts.length === 2) return PRECEDENCE.find((kind) => found.includes(kind));
  return found[0] === 'word' && !startsLower(name) ? 'word' : undefined;
}

const basicKindOfWord = wordFinder(BASIC_NAMES);

/** Knows only the names of words and of categories, which is all that a plain list needs. */
export const basicKindOf: Finder = (name) => findKind(name, basicKindOfWord);

/** Whether a word, with a number after it, heads a part of a list: "Week 2". */
export function isSectionName(name: string): boolean {
  const [word = ''] = partsOf(name);
  return basicKindOfWord(word) === 'category' || has(SECTIONS, word);
}

/** A language tag as a file may state it, such as `fr` or `pt_BR`. */
export function asLocale(value: unknown): string | undefined {
  return typeof value === 'string' ? LANGUAGE_TAG.exec(value)?.[1] : undefined;
}

let languages: Map<string, string> | undefined;

/** Each two-letter code, by itself, by its own name and by its name in `LANGUAGES`. Built only once a header needs it. */
function listLanguages(): Map<string, string> {
  const namer = (locale: string): Intl.DisplayNames => new Intl.DisplayNames(locale, { type: 'language', fallback: 'none' });
  const namers = LANGUAGES.split(' ').map(namer);
  const letters = Array.from('abcdefghijklmnopqrstuvwxyz');
  const codes = letters.flatMap((first) => letters.map((second) => first + second)).filter((code) => namers[0]?.of(code));
  const found = new Map<string, string>();
  // Withdrawn codes, such as `iw` for Hebrew, would take the current ones' names.
  for (const code of codes.filter((each) => each === 'tl' || new Intl.Locale(each).language === each)) {
    found.set(code, code);
    for (const names of [...namers, namer(code)]) found.set(wordsOf(names.of(code) ?? code).join(''), code);
  }
  return found;
}

/** The language of a column headed "Spanish", "Inglés (UK)", "German word" or `pt-BR`. */
export function languageNamed(name: string): string | undefined {
  const tag = asLocale(name);
  const parts = partsOf(name).filter((part) => basicKindOfWord(part) !== 'word');
  const key = tag ? languageOf(tag) : parts.join('');
  // These are the codes of languages, but they head a column of numbers.
  if (!key || key === 'id' || key === 'no' || basicKindOfWord(key)) return undefined;
  const code = (languages ??= listLanguages()).get(key);
  return code === key ? (tag ?? code) : code;
}

/** Matches a text whose first letter is one that the language's words are played in. */
export function scriptOf(locale: string): RegExp {
  const { script = 'Latn' } = new Intl.Locale(languageOf(locale)).maximize();
  const letters = { Jpan: '[ぁ-ー]', Kore: '[가-힣]', Hans: '[a-z]', Hant: '[a-z]' }[script] ?? `\\p{sc=${script}}`;
  return new RegExp(`^\\P{L}*${letters}`, 'u');
}
