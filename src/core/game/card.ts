// Whether one entry can be played.
import { expandRanges, type Keyboard } from '../game/keyboard.js';
import { countBlanks, countLetters, graphemes, MAX_ENTRY_LENGTH } from '../text.js';
import { toWord, wordKey, type Alphabet, type Word } from '../word.js';

/** A playable entry. */
export interface Card {
  readonly word: Word;
  /** The same for entries that differ in case alone, unless their ids differ. */
  readonly key: string;
  readonly length: number;
}

export type Fault = 'encoding' | 'too-long' | 'unplayable';

const CLUES = ['hint', 'category'] as const;

export const garbledClues = (word: Word): (typeof CLUES)[number][] => CLUES.filter((field) => word[field]?.includes('\ufffd'));

/** A word is played without a hint or category that could not be read. */
export function withoutGarbledClues(word: Word): Word {
  const garbled = (word.hint ?? word.category) ? garbledClues(word) : [];
  return garbled.length ? toWord({ ...word, ...Object.fromEntries(garbled.map((field) => [field, ''])) }) : word;
}

/** Every built-in key is one code point, and code points are many times quicker to walk than graphemes. */
export const splitterFor = (alphabet?: Alphabet): ((text: string) => string[]) => (alphabet ? graphemes : Array.from);

/** The checker gives `undefined` for an empty entry. */
export function wordChecker(
  locale: string,
  alphabet: Alphabet | undefined,
  keyboardOf: (text: string) => Keyboard,
): (word: Word) => Card | Fault | undefined {
  const { letters } = keyboardOf('a');
  const hasPlainKeys = expandRanges('a-z').every((letter) => letters.includes(letter));
  const split = splitterFor(alphabet);
  const count = alphabet ? countLetters : countBlanks;
  return (word: Word): Card | Fault | undefined => {
    const { text, id } = word;
    if (!text) return undefined;
    if (text.length > MAX_ENTRY_LENGTH) return 'too-long';
    // The commonest case, decided without the costlier steps below. Only a capital I depends on the language.
    if (hasPlainKeys && /^[a-zA-HJ-Z]+$/.test(text))
      return { word, key: wordKey({ id, text: text.toLowerCase() }), length: text.length };
    if (text.includes('\ufffd')) return 'encoding';
    if (!split(text).some(keyboardOf(text).keyOf)) return 'unplayable';
    const lower = /[Iİ]/.test(text) ? text.toLocaleLowerCase(locale) : text.toLowerCase();
    return { word, key: wordKey({ id, text: lower }), length: count(text) };
  };
}

/** The first card of each word. */
export function distinct(cards: readonly Card[]): Card[] {
  const seen = new Set<string>();
  return cards.filter(({ key }) => !seen.has(key) && seen.add(key));
}
