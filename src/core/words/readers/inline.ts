// Many words on a line, perhaps after a label: "Fruit: apple, pear, plum".
import { arrayEntries, LARGE_TEXT, lineEntries, type Entries, type Entry, type Reading } from '../entries.js';
import type { Word } from '../../word.js';
import { unwrap, type Outline } from './outline.js';
import { hasLetter, share, wordCount } from './sample.js';
import { filled, likeliestSeparator } from './separators.js';
import { guessed, type Body } from './titles.js';

const LABEL = /^([^,;:\t]{1,60}):(?=[^,;:]+[,;])/;

/** Whether every line is a label and then several short items. */
export function isLabelled({ lines }: Body): boolean {
  const isList = (items: string[]): boolean => items.length > 2 && share(items, (item) => wordCount(item) === 1) > 0.6;
  return lines.length > 0 && lines.every(({ text }) => LABEL.test(text) && isList(text.replace(LABEL, '').split(/[,;]/)));
}

/** One line of three or more words, or lines too long to be phrases. */
export function isSpaced({ lines }: Body): boolean {
  const [only] = lines;
  if (only && lines.length === 1) return wordCount(only.text) > 2 && unwrap(only.text) === only.text.trim();
  return share(lines, ({ text }) => text.length > 200 && wordCount(text) > 10) > 0.5;
}

/** Reads lines that hold several entries each. */
export function spread(page: Outline, start: number, read: (line: string) => Partial<Word>[]): Entries {
  const lines = page.entries(start, (line) => line);
  const items: Entry[] = [];
  const places: number[] = [];
  for (let place = 0; place < lines.span; place = lines.after(place)) {
    const line = lines.at(place) ?? '';
    const { text = '', category } = typeof line === 'string' ? { text: line } : line;
    for (const item of hasLetter(text) ? read(text) : []) {
      items.push({ ...item, category: item.category ?? category });
      places.push(place);
    }
  }
  return arrayEntries(items, (index) => page.lineOf(places[index] ?? 0));
}

export function readInline(page: Outline, { lines, start, warnings }: Body): Reading<'inline'> {
  const unlabelled = lines.map(({ text }) => text.replace(LABEL, ''));
  const voted = likeliestSeparator(unlabelled, (mark) => !'(:= '.includes(mark));
  // A few commas in a long run of spaced words are parts of words, as in "2,4-d".
  const isStray = voted?.isDelimiter && unlabelled.every((line) => wordCount(line) > 8 * voted.split(line).length);
  const separator = isStray ? undefined : voted;
  const split = (line: string): string[] => {
    if (!separator) return line.split(/\s+/);
    return separator.isDelimiter ? filled(separator.split(line)) : line.split(/\s[-–—/]\s/);
  };
  const read = (line: string): Partial<Word>[] => {
    // A lone label is a title.
    const category = lines.length > 1 ? LABEL.exec(line)?.[1] : undefined;
    return split(line.replace(LABEL, '')).map((text) => ({ text: unwrap(text), category }));
  };
  const isSure = separator && lines.length === 1;
  const warning = guessed('Each line was read as several words. Use format="lines" for phrases, or format="table" for hints.');
  // One huge line with nothing to unquote is read on demand, as a list of lines is.
  const { text } = page;
  const mark = separator?.mark ?? ' ';
  const isHuge =
    text.length > LARGE_TEXT &&
    lines.length === 1 &&
    !lines[0]?.place &&
    unlabelled[0] === lines[0]?.text &&
    ',; '.includes(mark) &&
    !text.includes('"');
  return {
    format: 'inline',
    entries: isHuge ? lineEntries(text, unwrap, mark) : spread(page, start, read),
    warnings: isSure ? warnings : [...warnings, warning],
  };
}
