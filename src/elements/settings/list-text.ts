import { csvFormatRows } from 'd3-dsv';
import type { Alphabet, Word } from '../../core/word.js';
import { WordList } from '../../core/words/word-list.js';
import type { HangmanEventDetails } from '../shared/events.js';

type List = HangmanEventDetails['hangman-list'];

const FIELDS = ['text', 'hint', 'category', 'image', 'audio', 'accept', 'note'] as const;

/** The words' column is headed by their language, where that is known. */
function asTable({ words, locale = 'word' }: List): string {
  // With no column of hints, even an empty one, the notes would be read as the hints.
  const fields = FIELDS.filter((field) => words.some((word) => word[field] ?? (field === 'hint' && word.note)));
  const header = fields.map((field) => (field === 'text' ? locale : field));
  return csvFormatRows([header, ...words.map((word) => fields.map((field) => [word[field] ?? ''].flat().join('; ')))]);
}

const asJson = ({ words, locale }: List): string => JSON.stringify({ language: locale, words }, undefined, 1);

function readsBack(text: string, { words, locale }: List, alphabet: Alphabet | undefined): boolean {
  const cells = (list: readonly Word[]): string => JSON.stringify(list, [...FIELDS]);
  try {
    const list = WordList.parse(text, { alphabet });
    return !list.garbled && list.locale === locale && cells([...list]) === cells(words);
  } catch {
    return false;
  }
}

/** The plainest text that reads back as exactly this list: what was typed, else a table, else JSON. */
export function listText(list: List, typed: string | undefined, alphabet: Alphabet | undefined): string {
  return [typed, asTable(list)].find((text) => text && readsBack(text, list, alphabet)) ?? asJson(list);
}
