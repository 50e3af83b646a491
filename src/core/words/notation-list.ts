import { toWord, type Word } from '../word.js';
import { withNotation } from './notation.js';
import { WordPool, type ListOptions } from './word-pool.js';

/** A comma parts two words, but not inside brackets or before an ending: "to go (went, gone), die Frau, -en". */
const BETWEEN_WORDS = /[\r\n]|[,،](?! ?[-–¨]|[^()\r\n]{0,100}\))/;

/** The list of a tag's `words`, where they are written in a textbook's notation. */
export function notationList(words: string | readonly (string | Word)[], options: ListOptions): WordPool {
  const entries = typeof words === 'string' ? words.split(BETWEEN_WORDS) : words;
  return new WordPool(
    Array.from(entries, (entry) => withNotation(toWord(entry))),
    options,
  );
}
