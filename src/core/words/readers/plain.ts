// A shortcut for the plainest lists, so that a page can play one without fetching the readers.
// It gives the words that they would, which a test checks, and leaves anything doubtful to them.
import type { Word } from '../../word.js';
import { decode, type ListInput } from '../decode.js';
import { LARGE_TEXT } from '../entries.js';
import { lineEntries } from '../text-entries.js';
import { ParsedFile, type ParseOptions } from '../word-pool.js';
import { kindOf } from './column-names.js';
import { languageNamed, scriptOf } from './naming.js';

/** A word or phrase of letters, and perhaps a spaced dash and a hint in ordinary sentences. */
const LINE = /^(\p{L}[\p{L}\p{M}]*(?:[ '’-][\p{L}\p{M}]+)*)(?: [-–—] (\p{L}(?: ?[\p{L}\p{M}\d'’,.!?()]|\b-\b)*))? *$/u;
const MAX_LINE_LENGTH = 200;

function toEntry(line: string): Word | undefined {
  const [, text, hint] = (line.length <= MAX_LINE_LENGTH && LINE.exec(line)) || [];
  return text ? { text, hint } : undefined;
}

/** The look-up of languages is slow, so it is spared for a word such as "owl". */
const mayNameColumn = (text: string = ''): boolean => !!kindOf(text) || (!/^[a-z]{3}$/.test(text) && !!languageNamed(text));

/** `undefined` unless every line is a word, or every line is `word - hint`. */
export function readPlain(input: ListInput, options: ParseOptions): ParsedFile | undefined {
  const { format, separator, columns, firstLine, headings, locale, encoding, maxBytes } = options;
  const size = typeof input === 'string' ? input.length : input.byteLength;
  if ((format ?? separator ?? columns ?? firstLine ?? headings) !== undefined || !(size <= LARGE_TEXT)) return undefined;
  const file = decode(input, encoding, maxBytes);
  const lines = file.trimEnd().split(/\r\n?|\n/);
  const rows = lines.map(toEntry);
  const [first] = rows;
  if (!first || rows.some((row) => !row || !row.hint !== !first.hint || /\.\w|,$/.test(row.hint ?? ''))) return undefined;
  if (first.hint ? mayNameColumn(first.text) || mayNameColumn(first.hint) : kindOf(first.text)) return undefined;
  // "Topic - Birds" is a heading.
  if (first.hint && rows.some((row) => kindOf(row?.text ?? '') === 'category')) return undefined;
  // Words that repeat may be categories, and those of another script may be the hints.
  const repeats = new Set(rows.map((row) => row?.text.toLowerCase())).size < rows.length * 0.9;
  if (first.hint && (repeats || (locale && !scriptOf(locale).test(first.text)))) return undefined;
  return new ParsedFile(file, { format: first.hint ? 'pairs' : 'lines', entries: lineEntries(file, toEntry) });
}
