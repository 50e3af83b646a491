/** The longest word or phrase that is played, in characters. */
export const MAX_ENTRY_LENGTH = 200;

/** Letters that a player could guess: not modifiers such as the Ukrainian apostrophe. */
const LETTER = /[^\P{L}\p{Lm}]/gu;

/** Ligatures, and the shaped Arabic and Hebrew letters that text copied from a PDF holds. */
const PRESENTATION_FORM = /[\ufb00-\ufdf2\ufe70-\ufefc]/g;

/** No word has this, and putting it in order takes time that grows with its square. */
const HEAP_OF_MARKS = /(?<!\p{M})\p{M}{200}/u;

let segmenter: Intl.Segmenter | undefined;

/** Characters as a reader sees them. */
export function graphemes(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** The same in every engine, though only some keep a conjunct such as क्ष in one grapheme. Thai ำ stays with its consonant. */
export function splitLetters(text: string): string[] {
  return graphemes(text).flatMap((character) => character.split(/(?=[^\P{Lo}\u0e33])/u));
}

/** Whether a character, such as a Hangul syllable or a conjunct, is made of several letters. */
export function isCompound(character: string): boolean {
  return countLetters(character.normalize('NFD')) > 1;
}

/** Whether a text has Chinese characters or kanji, which no keyboard can hold. */
export function hasHan(text: string): boolean {
  return /\p{sc=Han}/u.test(text);
}

export function isCharacter(text: unknown): boolean {
  if (typeof text !== 'string' || text.length >= MAX_ENTRY_LENGTH) return false;
  // Most key presses are decided without the segmenter, which is slow to start.
  return text.length === 1 || graphemes(text).length === 1;
}

export function countLetters(text: string): number {
  return text.match(LETTER)?.length ?? 0;
}

/** A word's length as its blanks show it on the built-in keys: Japanese ー has a blank of its own, and Thai ำ has none. */
export function countBlanks(text: string): number {
  return text.match(/[^\P{L}\p{Lm}\u0e33]|[ーｰ]/gu)?.length ?? 0;
}

/** Composed, with single spaces, and without the invisible marks that editors leave in text. */
export function tidy(text: string): string {
  // Most entries of a large list need nothing.
  if (!/[^!-~]/.test(text)) return text;
  const plain = text
    .replace(PRESENTATION_FORM, (form) => form.normalize('NFKC'))
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  return HEAP_OF_MARKS.test(plain) ? plain : plain.normalize();
}

/** The language of a tag: `pt` for `pt-BR` or `PT_br`. */
export function languageOf(locale: string): string {
  return locale.replace(/[-_].*/, '').toLowerCase();
}
