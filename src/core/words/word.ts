import { tidy } from '../text.js';
import type { Word } from './types.js';

const asText = (value: unknown): string => (typeof value === 'string' ? tidy(value) : '');

/** A tidy copy with no empty fields. Anything that is no word gets an empty `text`. */
export function toWord(input: string | Partial<Word> | null | undefined): Word {
  const given = typeof input === 'string' ? { text: input } : input;
  const word: Word = { text: asText(given?.text) };
  for (const field of ['hint', 'category'] as const) {
    const value = asText(given?.[field]);
    if (value) word[field] = value;
  }
  return word;
}
