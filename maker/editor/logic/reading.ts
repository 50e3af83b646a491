import { HangmanError, WordList, type ParseOptions } from 'hangman-elements';
import type { List } from './edits.js';
import { hanIn } from './faults.js';

export interface Reading extends List {
  /** How many things were left out or guessed. */
  readonly doubts: number;
  /** Chinese characters or kanji for which a line was left out. */
  readonly han?: string;
}

function readingOf(list: WordList): Reading {
  const { warnings } = list;
  const unplayable = warnings.filter(({ code }) => code === 'unplayable').map(({ subject }) => subject);
  return { words: [...list], locale: list.locale, doubts: warnings.length, han: hanIn(unplayable.join()) };
}

export function readText(text: string, options: ParseOptions = {}): Reading {
  try {
    const reading = readingOf(WordList.parse(text, { notation: true, ...options }));
    // A language that she chose is not one that the list names.
    return options.locale ? { ...reading, locale: undefined } : reading;
  } catch (error) {
    if (error instanceof HangmanError) return { words: [], doubts: 0, han: hanIn(text) };
    throw error;
  }
}

export const isAddress = (text: string): boolean => /^(?:https?:\/\/|docs\.google\.com\/)\S+$/i.test(text.trim());
