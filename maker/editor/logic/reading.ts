import { HangmanError, WordList } from 'hangman-elements';
import type { List } from './edits.js';

export interface Reading extends List {
  /** How many things were left out or guessed. */
  readonly doubts: number;
  /** Whether the list could be meant another way, so that she should look before it is added. */
  readonly isAmbiguous: boolean;
}

export function readingOf(list: WordList): Reading {
  // Which of two columns is the word shows in the table, where one tap swaps them.
  const warnings = list.warnings.filter(({ reason }) => reason !== 'word-column');
  const isAmbiguous = warnings.some(({ code }) => code !== 'duplicate' && code !== 'unplayable');
  return { words: [...list], locale: list.locale, doubts: warnings.length, isAmbiguous };
}

export function readText(text: string): Reading {
  try {
    return readingOf(WordList.parse(text));
  } catch (error) {
    if (error instanceof HangmanError) return { words: [], doubts: 0, isAmbiguous: text.includes('\ufffd') };
    throw error;
  }
}

export const isAddress = (text: string): boolean => /^(?:https?:\/\/|docs\.google\.com\/)\S+$/i.test(text.trim());

export const isSheetLink = (text: string): boolean =>
  isAddress(text) && /^(?:https?:\/\/)?docs\.google\.com\/\S*spreadsheets\/\S*d\//i.test(text.trim());
