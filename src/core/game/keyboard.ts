import { invalidOption } from '../checks.js';
import { graphemes } from '../text.js';
import { ALPHABETS, VARIANTS } from './alphabets.js';

/** Custom keys: a string of letters, or an array with one letter an item. */
export type Alphabet = string | readonly string[];

export interface Keyboard {
  readonly letters: readonly string[];
  /** The key that reaches a character, if any does. */
  readonly keyOf: (character: string) => string | undefined;
}

const SCRIPTS = ['Latn', 'Cyrl', 'Grek', 'Hebr', 'Arab', 'Armn', 'Geor'];
const MAX_KEYS = 500;

function createKeyboard(letters: readonly string[], locale: string): Keyboard {
  const keys = new Set(letters);
  const known = new Map<string, string | undefined>();

  const findKey = (character: string): string | undefined => {
    const lower = character.toLocaleLowerCase(locale).normalize();
    const [base = '', ...marks] = lower.normalize('NFD');
    // Closest first: Vietnamese ậ is under â, not a.
    const forms = [lower, ...marks.map((mark) => (base + mark).normalize()), base];
    const variants = (form: string): string[] => VARIANTS.split(' ').flatMap((pair) => (pair[0] === form ? pair.slice(1) : []));
    return forms.flatMap((form) => [form, ...variants(form)]).find((form) => keys.has(form));
  };

  return {
    letters: [...keys],
    keyOf: (character: string): string | undefined => {
      if (!known.has(character)) known.set(character, findKey(character));
      return known.get(character);
    },
  };
}

export function expandRanges(letters: string): string[] {
  const range = (_: string, first: string, last: string): string => {
    const start = first.charCodeAt(0);
    return String.fromCharCode(...Array.from({ length: last.charCodeAt(0) - start + 1 }, (_, step) => start + step));
  };
  return letters.replace(/(.)-(.)/g, range).split('');
}

function customLetters(alphabet: unknown, locale: string): string[] {
  const typed = typeof alphabet === 'string' && alphabet.length <= 8 * MAX_KEYS;
  const items = typed ? graphemes(alphabet.replace(/[\s,;]/g, '')) : alphabet;
  const isLetter = (item: unknown): item is string => typeof item === 'string' && graphemes(item.trim()).length === 1;
  if (!Array.isArray(items) || !items.length || items.length > MAX_KEYS || !items.every(isLetter)) {
    throw invalidOption('alphabet', alphabet, `1 to ${MAX_KEYS} single letters`);
  }
  return items.map((item) => item.trim().toLocaleLowerCase(locale).normalize());
}

/** Gives the keyboard for a word. It depends on the word's main script alone, so the keys give nothing away. */
export function keyboardsFor(locale: string, alphabet?: Alphabet): (text: string) => Keyboard {
  if (alphabet !== undefined) {
    const custom = createKeyboard(customLetters(alphabet, locale), locale);
    return (): Keyboard => custom;
  }
  const [language = ''] = locale.split('-');
  const own = Object.entries(ALPHABETS).flatMap(([languages, letters]) =>
    languages.split(' ').includes(language) ? letters : [],
  );
  const preferred = [...own, ...Object.values(ALPHABETS)];
  const choices = SCRIPTS.map((script) => {
    const pattern = new RegExp(`(?=\\p{L})\\p{sc=${script}}`, 'gu');
    const rank = preferred.findIndex((letters) => letters.match(pattern));
    return { pattern, rank, keyboard: createKeyboard(expandRanges(preferred[rank] ?? ''), locale) };
  }).sort((one, other) => one.rank - other.rank);

  return (text: string): Keyboard => {
    let most = 0;
    return choices.reduce(
      (best, choice) => {
        // No later script can beat half of the text.
        const count = most * 2 < text.length ? (text.match(choice.pattern)?.length ?? 0) : 0;
        if (count <= most) return best;
        most = count;
        return choice;
      },
      choices[0] as (typeof choices)[number],
    ).keyboard;
  };
}

/** The keys that a language's own words get. */
export function lettersOf(locale: string, alphabet?: Alphabet): readonly string[] {
  return keyboardsFor(locale, alphabet)('').letters;
}
