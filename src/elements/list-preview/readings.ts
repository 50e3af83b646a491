// What a preview needs of a list's other readings, whether or not the code that suggests them is in the page.
import type { Word } from '../../core/word.js';
import type { ParseOptions } from '../../core/words/word-list.js';
import type * as OtherReadings from './other-readings.js';

export type Content = string | Uint8Array;

/** Filled by the entry `list-preview`. It stays empty in `hangman.js`, where the suggestions and their text would add 7 kB. */
export const otherReadings: Partial<typeof OtherReadings> = {};

/** The other answers are the old word's, so they go into the hint with it. */
export const swapped = ({ accept, ...word }: Word): Word =>
  word.hint
    ? { ...word, text: word.hint, hint: [word.text, ...(accept ?? [])].join(' / ') }
    : { ...word, ...(accept && { accept }) };

export const isAsWritten = (reading: ParseOptions): boolean => JSON.stringify(reading) === '{}';
