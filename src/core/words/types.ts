import type { Alphabet } from '../game/keyboard.js';

export interface Word {
  text: string;
  hint?: string;
  category?: string;
}

export type Difficulty = 'easy' | 'medium' | 'hard';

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

/** Something that was skipped or guessed while a list was read. */
export interface ListWarning {
  readonly code: 'encoding' | 'too-long' | 'unplayable' | 'duplicate' | 'skipped' | 'guessed' | 'more';
  /** From 1. In an array, JSON or KVTML, the entry's number. Absent where the warning is about the whole list. */
  readonly line?: number;
  readonly message: string;
}
