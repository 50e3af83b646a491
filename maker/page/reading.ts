import type { ListFormat, ListWarning, Word } from '../../src/index.js';
import { messageOf } from './dom.js';

export const SHOWN_ROWS = 100;

export interface Remark {
  readonly message: string;
  /** The line of the list that the remark is about. */
  readonly source?: string;
}

/** How a list was understood. With an `error` it has no words. */
export interface Reading {
  readonly words: readonly Word[];
  readonly remarks: readonly Remark[];
  readonly format?: ListFormat;
  readonly locale?: string;
  readonly error?: string;
  readonly isGarbled: boolean;
}

function toRemarks(warnings: readonly ListWarning[], text: string, format?: ListFormat): Remark[] {
  // In these two a warning's number counts entries, not lines.
  const hasLines = format !== 'json' && format !== 'kvtml';
  const lines = hasLines ? text.split(/\r\n?|\n/, Math.max(0, ...warnings.map(({ line = 0 }) => line))) : [];
  return warnings.map(({ code, line, message }) => {
    // The library's advice names an attribute, which a teacher has never seen.
    const plain = code === 'encoding' && line ? `Line ${line} was skipped: it has a character that could not be read.` : message;
    return {
      message: hasLines ? plain : plain.replace(/^Line/, 'Entry'),
      source: line ? lines[line - 1]?.slice(0, 200) : undefined,
    };
  });
}

function explain(error: unknown, isGarbled: boolean): string {
  if (!(error instanceof Hangman.HangmanError) || error.code !== 'empty-list') return messageOf(error);
  return isGarbled ? 'No word could be read.' : 'There is no word to guess here. Write one word a line, or try another format.';
}

export function readList(text: string, options: { format?: ListFormat; locale?: string }): Reading {
  const isGarbled = text.includes('\ufffd');
  try {
    const list = Hangman.WordList.parse(text, options);
    const format = list.format === 'array' ? undefined : list.format;
    return { words: [...list], remarks: toRemarks(list.warnings, text, format), format, locale: list.locale, isGarbled };
  } catch (error) {
    // No encoding mends a file that is no list at all.
    const isNoList = error instanceof Hangman.HangmanError && error.code === 'unreadable-list';
    return { words: [], remarks: [], error: explain(error, isGarbled), isGarbled: isGarbled && !isNoList };
  }
}
