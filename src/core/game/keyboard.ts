import { invalidOption } from '../checks.js';
import { graphemes, isCharacter, languageOf, splitLetters } from '../text.js';
import type { Alphabet } from '../word.js';
import { ACCENTED, ALPHABETS, VARIANTS } from './alphabets.js';
import { partsIn, SYLLABIC_SCRIPTS, type Part, type SyllabicScript } from './syllabic.js';
import type { Accents, GameState } from './types.js';

export interface Keyboard {
  readonly letters: readonly string[];
  /** The key that reaches a character, if any does. */
  readonly keyOf: (character: string) => string | undefined;
  /** Every key that a character needs, in the order of writing. A Hangul syllable needs several. */
  readonly keysOf: (character: string) => readonly string[];
  /** Cuts a text into the characters that get a slot each. */
  readonly split: (text: string) => string[];
  /** Only with the built-in keys of a syllabic script. */
  readonly partsOf?: (character: string) => Part[];
}

const SCRIPTS = [
  /\p{sc=Latn}/gu,
  /\p{sc=Cyrl}/gu,
  /\p{sc=Grek}/gu,
  /\p{sc=Hebr}/gu,
  /\p{sc=Arab}/gu,
  /\p{sc=Armn}/gu,
  /\p{sc=Geor}/gu,
  ...SYLLABIC_SCRIPTS.map(({ pattern }) => pattern),
];
const MAX_KEYS = 500;

function createKeyboard(letters: readonly string[], locale: string): Keyboard {
  const known = new Map<string, string | undefined>();
  const keyOf = (character: string): string | undefined => {
    if (!known.has(character)) {
      const lower = character.toLocaleLowerCase(locale).normalize();
      const [base = '', ...marks] = lower.normalize('NFD');
      // Closest first: Vietnamese ậ is under â, not a.
      const forms = [lower, ...marks.map((mark) => (base + mark).normalize()), base];
      known.set(
        character,
        forms.flatMap((form) => [form, ...(VARIANTS[form]?.split('') ?? [])]).find((form) => letters.includes(form)),
      );
    }
    return known.get(character);
  };
  return { letters, keyOf, keysOf: (character) => [keyOf(character) ?? []].flat(), split: graphemes };
}

function syllabicKeyboard(letters: readonly string[], script: SyllabicScript): Keyboard {
  const partsOf = partsIn(script);
  const known = new Map<string, string[]>();
  const keysOf = (character: string): string[] => {
    const keys =
      known.get(character) ??
      partsOf(character).flatMap(({ spelling }) => Array.from(spelling).filter((key) => letters.includes(key)));
    known.set(character, keys);
    return keys;
  };
  return { letters, keyOf: (character) => keysOf(character)[0], keysOf, split: splitLetters, partsOf };
}

function builtInKeyboard(row: string, locale: string): Keyboard {
  const script = SYLLABIC_SCRIPTS.find(({ pattern }) => row.match(pattern));
  return script ? syllabicKeyboard(expandRanges(row), script) : createKeyboard(expandRanges(row), locale);
}

export function expandRanges(letters: string): string[] {
  const range = (_: string, first: string, last: string): string =>
    first < last ? first + range(_, String.fromCharCode(first.charCodeAt(0) + 1), last) : last;
  return letters.replace(/(.)-(.)/g, range).split('');
}

function customLetters(alphabet: unknown, locale: string): string[] {
  const items =
    typeof alphabet === 'string' && alphabet.length <= 8 * MAX_KEYS ? graphemes(alphabet.replace(/[\s,;]/g, '')) : alphabet;
  if (!Array.isArray(items) || !items.length || items.length > MAX_KEYS || !items.every(isCharacter)) {
    throw invalidOption('alphabet', alphabet, `1 to ${MAX_KEYS} letters`);
  }
  return [...new Set(items.map((item: string) => item.toLocaleLowerCase(locale).normalize()))];
}

function rowsFor(locale: string, table: Readonly<Record<string, string>>): string[] {
  return Object.entries(table).flatMap(([languages, row]) => (languages.split(' ').includes(languageOf(locale)) ? row : []));
}

/** Gives the keyboard for a word. It depends on the word's main script alone, so the keys give nothing away. */
export function keyboardsFor(locale: string, alphabet?: Alphabet, accents?: Accents): (text: string) => Keyboard {
  const custom = alphabet === undefined ? undefined : createKeyboard(customLetters(alphabet, locale), locale);
  const own = rowsFor(locale, ALPHABETS);
  const [accented] = accents === 'strict' ? rowsFor(locale, ACCENTED) : [];
  if (accented) own[0] = (own[0] ?? 'a-z') + accented;
  const preferred = [...own, ...Object.values(ALPHABETS)];
  const keyboards: (Keyboard | undefined)[] = [];

  return (text: string): Keyboard => {
    if (custom) return custom;
    // Of scripts that are level, the language's own wins.
    let [best, most] = [0, 0];
    for (const script of SCRIPTS) {
      const count = text.match(script)?.length ?? 0;
      const index = count && preferred.findIndex((letters) => letters.match(script));
      if (count > most || (count === most && index < best)) [best, most] = [index, count];
      if (count * 2 > text.length) break;
    }
    return (keyboards[best] ??= builtInKeyboard(preferred[best] ?? '', locale));
  };
}

/** The keyboard behind a state, as far as its keys tell. */
export function keyboardOf({ locale, keys }: GameState): Keyboard {
  const letters = keys.map(({ letter }) => letter);
  const builtIn = keyboardsFor(locale)(letters.join(''));
  return builtIn.letters.join() === letters.join() ? builtIn : createKeyboard(letters, locale);
}

/** The keys that a language's own words get. */
export function lettersOf(locale: string, alphabet?: Alphabet): readonly string[] {
  return keyboardsFor(locale, alphabet)('').letters;
}

/** Whether a text has a character of any script with built-in keys. */
export function hasKeyedLetter(text: string): boolean {
  // The pattern for all scripts is slow to compile, and most lists never need it.
  return /[a-z]/i.test(text) || new RegExp(SCRIPTS.map(({ source }) => source).join('|'), 'u').test(text);
}
