import { HangmanError, WordList, type ListInput, type ParseOptions } from 'hangman-elements';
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

/** How many columns are tried for the hints. */
const COLUMNS = [1, 2, 3, 4];

/** The language that heads the column of a list's hints. The package tells only that of the words, so the hints are read as words. */
export function hintsLanguage(input: ListInput, { words, locale }: List): string | undefined {
  if (!locale) return undefined;
  const hints = new Set(words.map(({ hint }) => hint));
  for (const word of COLUMNS) {
    try {
      const column = WordList.parse(input, { columns: { word } });
      if (column.locale && column.locale !== locale && [...column].some(({ text }) => hints.has(text))) return column.locale;
    } catch (error) {
      if (!(error instanceof HangmanError)) throw error;
    }
  }
  return undefined;
}

export function readText(text: string, options: ParseOptions = {}): Reading {
  try {
    const list = readingOf(WordList.parse(text, { notation: true, ...options }));
    const reading = { ...list, hintsLang: hintsLanguage(text, list) };
    // A language that she chose is not one that the list names.
    return options.locale ? { ...reading, locale: undefined } : reading;
  } catch (error) {
    if (error instanceof HangmanError) return { words: [], doubts: 0, han: hanIn(text) };
    throw error;
  }
}

export const isAddress = (text: string): boolean => /^(?:https?:\/\/|docs\.google\.com\/)\S+$/i.test(text.trim());
