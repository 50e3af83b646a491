// What comes along when a list is copied from a worksheet or a letter. It is kept, since it could be a word, and pointed out.
import { mapEntries } from '../entries.js';
import { keptWhole } from './declare.js';
import type { Row, Table } from './rows.js';
import { areSingleWords, columnOf, GLIMPSE, share, wordCount } from './sample.js';

/** A copyright line, an address, a line to write on, a comment, or "Page 1 of 2". */
const FURNITURE = /©|www\.|:\/\/|\w@\w+\.|___|^; | (?:#|\/\/) |^\S+ \d+ ?(?:\/|\D{1,4} ) ?\d+$/;
/** Where more of the lines look so, the list is about such things. */
const MAX_STRAY_SHARE = 0.4;
const MIN_SENTENCE_WORDS = 4;

const isSentence = (line: string): boolean => /[.!]$/.test(line) && wordCount(line) >= MIN_SENTENCE_WORDS;

export function declareStrays({ rows, sample }: Table): Table['rows'] {
  const words = columnOf(sample, 0);
  const areSingle = areSingleWords(words);
  const isStray = (line: string): boolean => line.length < GLIMPSE && (FURNITURE.test(line) || (areSingle && isSentence(line)));
  if (share(words, isStray) > MAX_STRAY_SHARE) return rows;
  return mapEntries(rows, (row): Row | string =>
    typeof row === 'string' && isStray(row) ? { cells: [row], warning: keptWhole(row) } : row,
  );
}
