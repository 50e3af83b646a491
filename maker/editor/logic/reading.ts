import { HangmanError, WordList } from 'hangman-elements';
import type { List } from './edits.js';
import { hanIn } from './faults.js';

export interface Reading extends List {
  /** How many things were left out or guessed. */
  readonly doubts: number;
  /** Whether the list could be meant another way, so that she should look before it is added. */
  readonly isAmbiguous: boolean;
  /** Chinese characters or kanji for which a line was left out. */
  readonly han?: string;
}

function readingOf(list: WordList): Reading {
  // Which of two columns is the word shows in the table, where one tap swaps them.
  const warnings = list.warnings.filter(({ reason }) => reason !== 'word-column');
  const isAmbiguous = warnings.some(({ code }) => code !== 'duplicate' && code !== 'unplayable');
  const unplayable = warnings.filter(({ code }) => code === 'unplayable').map(({ subject }) => subject);
  return { words: [...list], locale: list.locale, doubts: warnings.length, isAmbiguous, han: hanIn(unplayable.join()) };
}

export function readText(text: string): Reading {
  try {
    return readingOf(WordList.parse(text));
  } catch (error) {
    if (error instanceof HangmanError) return { words: [], doubts: 0, isAmbiguous: text.includes('\ufffd'), han: hanIn(text) };
    throw error;
  }
}

export const isAddress = (text: string): boolean => /^(?:https?:\/\/|docs\.google\.com\/)\S+$/i.test(text.trim());
