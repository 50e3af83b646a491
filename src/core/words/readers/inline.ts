// Many words on a line, perhaps after a label: "Fruit: apple, pear, plum".
import { MAX_ENTRY_LENGTH } from '../../text.js';
import { expandEntries, LARGE_TEXT, type Entries } from '../entries.js';
import { lineEntries } from '../text-entries.js';
import { declare } from './declare.js';
import { likeliestSeparator } from './delimiters.js';
import type { Page } from './page.js';
import { cellsOf, toRow, type Row, type Table } from './rows.js';
import { areSingleWords, filled, hasLetter, most, wordCount } from './sample.js';
import type { Separator } from './separators.js';
import { unwrap } from './unwrap.js';

const LABEL = /^([^,;:\t]{1,60}):(?=[^,;:]+[,;])/;
const MIN_SPACED_WORDS = 10;
/** With more words than this to each comma, the commas are parts of words, as in "2,4-d". */
const MAX_ITEM_WORDS = 8;

/** Whether every line is a label and then several short items. */
export function isLabelled({ texts }: Page): boolean {
  const isList = (items: string[]): boolean => items.length > 2 && areSingleWords(items);
  return texts.length > 0 && texts.every((text) => LABEL.test(text) && isList(text.replace(LABEL, '').split(/[,;]/)));
}

/** One line with several cells, other than a word and its hint. */
export function isOneRow({ texts: [only = '', second], separator }: Page): boolean {
  const cells = separator && !second ? filled(separator.split(only)) : [];
  if (!separator || cells.length < 2) return false;
  if (separator.isDelimiter) return separator.mark !== '\t' || cells.length > 2;
  return separator.split(cells[1] ?? '').length > 1;
}

/** One line of three or more words, or lines too long to be phrases. */
export function isSpaced({ texts }: Page): boolean {
  const [only = '', second] = texts;
  if (!second) return wordCount(only) > 2 && unwrap(only) === only.trim();
  return most(texts, (text) => text.length > MAX_ENTRY_LENGTH && wordCount(text) > MIN_SPACED_WORDS);
}

/** Reads lines that hold several words each. */
export function spread({ outline }: Page, start: number, read: (line: string) => Row[]): Entries<Row> {
  return expandEntries([outline.rows(start, (line) => line)], (row) => {
    const [line = ''] = cellsOf(row);
    const heading = toRow(row).category;
    return hasLetter(line) ? read(line).map(({ cells, category = heading }) => ({ cells, category })) : [];
  });
}

/** `undefined` where only spaces part the words. */
function itemSeparator(texts: readonly string[]): Separator | undefined {
  const lines = texts.map((text) => text.replace(LABEL, ''));
  const voted = likeliestSeparator(lines, (mark) => !'():= ~'.includes(mark));
  const isStray = voted?.isDelimiter && lines.every((line) => wordCount(line) > MAX_ITEM_WORDS * voted.split(line).length);
  return isStray ? undefined : voted;
}

export function readInline(page: Page): Table {
  const { texts, lines, outline, start } = page;
  const [first = ''] = texts;
  const separator = itemSeparator(texts);
  const split = (line: string): string[] => {
    if (!separator) return line.split(/\s+/);
    return separator.isDelimiter ? filled(separator.split(line)) : line.split(/\s[-–—/]\s/);
  };
  const read = (line: string): Row[] => {
    // A lone label is a title.
    const category = texts.length > 1 ? LABEL.exec(line)?.[1] : undefined;
    return split(line.replace(LABEL, '')).map((text) => ({ cells: [text], category }));
  };
  // One huge line with nothing to unquote is read on demand, as a list of lines is.
  const mark = separator?.mark ?? ' ';
  const isOneBareLine = texts.length === 1 && !lines[0]?.place && !LABEL.test(first) && !outline.text.includes('"');
  const isLazy = outline.text.length > LARGE_TEXT && isOneBareLine && ',; '.includes(mark);
  const isEvident = separator && texts.length === 1 && split(first).length > 2;
  return {
    format: 'inline',
    rows: isLazy ? lineEntries(outline.text, unwrap, mark) : spread(page, start, read),
    sample: read(first).map(cellsOf),
    kinds: ['word'],
    warnings: isEvident ? [] : [declare('line-split', first, 'was read as several words')],
  };
}
