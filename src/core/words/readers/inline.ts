// Many entries on a line, perhaps after a label: "Fruit: apple, pear, plum".
import { MAX_ENTRY_LENGTH } from '../../text.js';
import { expandEntries, LARGE_TEXT } from '../entries.js';
import { lineEntries } from '../text-entries.js';
import { isParted, splitLine } from './lines.js';
import { isDelimiter, readRows, type Page } from './page.js';
import { cellsOf, toRow, type Row, type Table } from './rows.js';
import { areSingleWords, commonest, filled, hasLetter, most, startsLower, wordCount } from './sample.js';
import { DELIMITERS, hasClearMark, hasTypedMark, strongMarkOf, type Separator } from './separators.js';
import { unwrap } from './unwrap.js';
import { warn } from './warnings.js';

const LABEL = /^([^,;:\t]{1,60}):(?=[^,;:]+[,;])/;

/** A line that is too long to be an entry, and has no mark of a sentence or a hint. */
const isRunOfWords = (line: string): boolean =>
  line.length > MAX_ENTRY_LENGTH && wordCount(line) > 10 && !/[.!?] /.test(line) && !hasClearMark(line);

function isRun(line: string): boolean {
  const items = line.split(/[,;]/);
  return items.length > 2 && areSingleWords(items);
}

const isLabelledRun = (line: string): boolean => LABEL.test(line) && !startsLower(line) && isRun(line.replace(LABEL, ''));

/** All on one line, lines that end in a comma and so go on, or a run of words after each label or heading. */
export function isInline(page: Page): boolean {
  const { given, texts, separator, header } = page;
  const [first = '', second] = texts;
  if (given.format ?? given.columns?.hint ?? given.columns?.accept ?? given.columns?.note ?? header)
    return given.format === 'inline';
  if (given.separator === 'none' || !first) return false;
  if (texts.every(isLabelledRun) || (second === undefined && isRunOfWords(first))) return true;
  if (!separator?.isDelimiter) return false;
  const width = filled(separator.split(first)).length;
  if (second === undefined) return isParted(page) && width > (separator.mark === '\t' ? 2 : 1);
  if (page.outline.headingCount >= texts.length && texts.every((text) => isRun(text) && text.includes(', '))) return true;
  const goesOn = (text: string): boolean => text.trimEnd().endsWith(separator.mark) && text.includes(`${separator.mark} `);
  return width > 1 && texts.slice(0, -1).every(goesOn);
}

/** Reads lines that hold several entries each. */
export function readItems(page: Page, format: Table['format'], read: (line: string) => Row[]): Table {
  const { rows, warnings } = readRows(page, format, (line) => (hasLetter(line) ? line : undefined));
  const readRow = (row: Row | string): Row[] =>
    read(cellsOf(row)[0] ?? '').map(({ cells, category = toRow(row).category }) => ({ cells, category }));
  return {
    format,
    warnings,
    rows: expandEntries([rows], readRow),
    sample: read(page.texts[0] ?? '').map(cellsOf),
    kinds: ['word', 'hint'],
  };
}

/** The delimiter that the lines have most. With many words to each, it is a part of words, as in "2,4-d". */
function itemMark({ texts, given }: Page): string {
  const text = texts.join(' ');
  const marks = Array.from(text.replace(/"[^"]*"/g, '')).filter(isDelimiter);
  const mark = text.includes('\t') ? DELIMITERS[0] : commonest(marks);
  return given.separator ?? (mark && marks.length * 8 > wordCount(text) - 8 ? mark : 'space');
}

export function readInline(page: Page, separatorFor: (mark: string) => Separator): Table {
  const { outline, given, header, texts } = page;
  const mark = itemMark(page);
  const separator = separatorFor(mark);
  const split = (line: string): string[] => filled(mark === 'space' ? line.split(/\s+/) : separator.split(line, Infinity));
  const items = texts.flatMap(split);
  const arePairs = most(items, hasTypedMark);
  const pairing = separatorFor(commonest(items.filter(hasTypedMark).map(strongMarkOf)) ?? 'dash');
  const read = (line: string): Row[] => {
    const label = arePairs ? undefined : LABEL.exec(line);
    // A lone label is a title.
    const category = texts.length > 1 ? label?.[1] : undefined;
    return split(line.slice(label?.[0].length)).map((item) => ({
      cells: arePairs ? pairing.split(item) : cellsOf(splitLine(item)),
      category,
    }));
  };
  const [first = ''] = texts;
  const isJudged = !given.format && (mark === 'space' || (texts.length > 1 && LABEL.test(first)));
  const judged = isJudged
    ? [warn('line-split', first, 'was read as several words', 'For a word and its hint, set format="pairs".')]
    : [];
  // One huge line with nothing to unquote is read on demand, as a list of lines is.
  const lazyMark = mark === 'space' ? ' ' : mark;
  const isOneBareLine = texts.length === 1 && !page.start && !header && !LABEL.test(first) && !outline.text.includes('"');
  if (outline.text.length > LARGE_TEXT && isOneBareLine && ',; '.includes(lazyMark)) {
    return { format: 'inline', rows: lineEntries(outline.text, unwrap, lazyMark), sample: [], kinds: ['word'], warnings: judged };
  }
  const table = readItems(page, 'inline', read);
  return { ...table, warnings: [...(table.warnings ?? []), ...judged] };
}
