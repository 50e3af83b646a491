// One entry a line, with or without a typed hint.
import { moveNote } from './notes.js';
import { readRows, withoutNotation, type Page } from './page.js';
import type { Row, Table } from './rows.js';
import { GLIMPSE, most, startsLower, wordCount } from './sample.js';
import { hasTypedMark, mayRepeat, splitClear, strongMarkOf, type Separator } from './separators.js';
import { unwrap } from './unwrap.js';
import { warn } from './warnings.js';

/** "Every line" allows for a title or a slip: so many must have a weak mark. */
const MIN_PARTED_SHARE = 0.8;
const MAX_HINTED_LENGTH = 10 * GLIMPSE;

/** Whether the page's separator parts its lines, rather than belongs to their spelling. */
export function isParted({ separator, texts, header, given }: Page): boolean {
  if (!separator) return false;
  const { format, columns } = given;
  if (header ?? given.separator ?? (format && format !== 'inline')) return true;
  const rows = texts.map((text) => separator.split(withoutNotation(text, given))).filter((row) => row.length > 1);
  if (columns && (columns.word !== 1 || (columns.hint ?? columns.accept ?? columns.note))) return rows.length > 0;
  // A row of CSV that has one cell still ends in its delimiters.
  const isRow = (text: string): boolean => strongMarkOf(text) === separator.mark || text.endsWith(separator.mark);
  if (texts.length < 2 && !separator.isDelimiter) return false;
  if (separator.isDelimiter ? texts.filter(isRow).length >= Math.max(2, texts.length / 2) : most(texts, hasTypedMark))
    return true;
  // "Easy come, easy go": the comma of a sentence, which goes on in small letters.
  const isSaying = ([left = '', right = '']: string[]): boolean =>
    wordCount(left) > 1 && !startsLower(left) && startsLower(right);
  return rows.length >= texts.length * MIN_PARTED_SHARE && !(separator.mark === ',' && most(rows, isSaying));
}

/** Parts a line at a mark that was typed on purpose. Among plain words, a colon before a capital belongs to a name. */
export function splitLine(line: string, isAmongPairs: boolean = false, notation?: boolean): Row | string {
  if (!/[\t :]/.test(line) || line.length > MAX_HINTED_LENGTH) return unwrap(line);
  if (line.trim().includes('\t')) return { cells: line.trim().split(/\t+/) };
  const [word = '', hint] = splitClear(line);
  const cells = moveNote([word, hint ?? ''], notation);
  if (!word.trim() || !(hint ?? (isAmongPairs && cells[1]))) return unwrap(line);
  if (isAmongPairs || line[word.length] !== ':') return { cells };
  if (startsLower(word) || startsLower(hint ?? ''))
    return { cells, warning: warn('line-split', line, 'was read as a word and its hint') };
  const [name = '', rest] = splitClear(hint ?? '');
  return rest && hint?.[name.length] !== ':' ? { cells: [`${word}: ${name}`, rest] } : unwrap(line);
}

export function readPairs(page: Page, { mark, split }: Separator): Table {
  const widths = mayRepeat(mark) ? page.texts.map((text) => split(text, Infinity).length).filter((width) => width > 1) : [];
  const width = page.header?.length ?? (widths.length ? Math.min(...widths) : 2);
  const read = (line: string): Row | string => {
    const cells = split(line, width);
    if (cells.length > 2) return { cells };
    if (cells.length < 2) return splitLine(line, true, page.given.notation);
    // In "ratio: two - to - one", the word ends at the first mark of any kind. "Alien: Covenant - a film" has a name.
    const clear = splitClear(cells[0] ?? '').length > 1 && startsLower(line) && !page.given.separator;
    return { cells: moveNote(clear ? splitClear(line) : cells, page.given.notation) };
  };
  const notes =
    mark === 'slash' && !page.header && !page.texts[0]?.includes(' / ')
      ? [warn('line-split', page.texts[0] ?? '', 'and the lines below it were parted at "/"')]
      : [];
  return readRows(page, 'pairs', read, notes);
}

export function readLines(page: Page): Table {
  const { separator, texts, given } = page;
  const read = given.separator === 'none' ? unwrap : (line: string): Row | string => splitLine(line, false, given.notation);
  const kept = texts.filter(
    (text) => separator?.isDelimiter && separator.split(text)[1]?.trim() && typeof read(text) === 'string',
  );
  const advice = `To part it from a hint, set separator="${separator?.mark ?? ''}".`;
  const notes =
    kept.length > 1 && kept.length * 4 >= texts.length ? [warn('line-kept', kept[0] ?? '', 'was kept whole', advice)] : [];
  return { ...readRows(page, 'lines', read, notes), kinds: ['word', 'hint'] };
}
