// What a word is, and where one comes from: the terms that a round and a list share.
import { tidy } from './text.js';

/** Custom keys: a string of letters, or an array with one letter an item. */
export type Alphabet = string | readonly string[];

export interface Word {
  text: string;
  /** Your own name for the word. It comes back in its results, and two words with different ids are two words. */
  id?: string | number;
  /** Other answers that are right. */
  accept?: readonly string[];
  /** Shown with the word, and never guessed, as its gender or plural. */
  note?: string;
  hint?: string;
  category?: string;
  /** An emoji, or the address of a picture. */
  image?: string;
  /** The address of a recording. */
  audio?: string;
}

export type Difficulty = 'easy' | 'medium' | 'hard';

/** @internal */
export const DIFFICULTIES: readonly Difficulty[] = ['easy', 'medium', 'hard'];

/** Lengths count letters, not spaces or punctuation. */
export interface WordQuery {
  category?: string;
  minLength?: number;
  maxLength?: number;
  difficulty?: Difficulty;
}

/** Anything that can supply words: a list, an API, a generator. */
export interface WordSource {
  next(query?: WordQuery, signal?: AbortSignal): string | Word | Promise<string | Word>;
  readonly categories?: readonly string[];
  readonly locale?: string;
  readonly alphabet?: Alphabet;
}

export const isArray = (words: WordSource | readonly (string | Word)[]): words is readonly (string | Word)[] =>
  Array.isArray(words);

const asText = (value: unknown): string => (typeof value === 'string' ? tidy(value) : '');

/** A tidy copy with no empty fields. Anything that is no word gets an empty `text`. */
export function toWord(input: string | Partial<Word> | null | undefined): Word {
  const given: Partial<Word> | null | undefined = typeof input === 'string' ? { text: input } : input;
  const word: Word = { text: asText(given?.text) };
  if (typeof given?.id === 'string' || Number.isFinite(given?.id)) word.id = given?.id;
  for (const field of ['hint', 'category', 'image', 'audio', 'note'] as const) {
    const value = asText(given?.[field]);
    if (value) word[field] = value;
  }
  const accept = given?.accept && [given.accept].flat().map(asText).filter(Boolean);
  if (accept?.length) word.accept = accept;
  return word;
}

/** The same for a word and its result, and for no other word. */
export const wordKey = ({ text, id }: Pick<Word, 'text' | 'id'>): string =>
  id === undefined ? text : `${text}\n${JSON.stringify(id)}`;
