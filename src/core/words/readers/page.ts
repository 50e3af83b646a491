// Where a text's entries start, and what parts their cells.
import type { ListWarning } from '../warning.js';
import { declare } from './declare.js';
import { isNamedIn, judgeHeader } from './header.js';
import { kindOf } from './naming.js';
import { Outline } from './outline.js';
import { unwrap } from './quotes.js';
import type { Given } from './rows.js';
import { filled, type Line } from './sample.js';
import { delimiter, DELIMITERS, likeliestSeparator, partsSayings, type Separator } from './separators.js';
import { countTitleLines, isColumnName } from './titles.js';

export interface Page {
  readonly outline: Outline;
  readonly given: Given;
  readonly separator?: Separator;
  /** Whether the first line is known to be a table's header. */
  readonly isHeaded: boolean;
  /** The sample, without the title. */
  readonly lines: readonly Line[];
  readonly texts: readonly string[];
  /** The offset of the first entry or of the header. */
  readonly start: number;
  readonly warnings: readonly ListWarning[];
}

const MAX_TITLE_ROWS = 10;

interface Top {
  readonly separator?: Separator;
  readonly titleLines: number;
}

/** An evident header settles the delimiter, and where the table starts. */
function findHeader({ body, gapAfter }: Outline, given: Given): Top | undefined {
  for (const [index, { text }] of body.slice(0, MAX_TITLE_ROWS).entries()) {
    const marks = given.delimiter ? [given.delimiter] : DELIMITERS;
    for (const separator of marks.filter((mark) => text.includes(mark)).map(delimiter)) {
      const row = separator.split(text);
      const above = body[index - 1];
      if (above && !gapAfter(above) && filled(separator.split(above.text)).length >= filled(row).length) continue;
      const rest = body.slice(index + 1).map((line) => line.text);
      // A stray comma in a plain list is no header.
      if (rest.length && !rest.some((line) => line.includes(separator.mark)) && !row.every(kindOf)) continue;
      const below = rest.map(separator.split);
      if (isNamedIn(row, given.columns) || judgeHeader(row, below) === 'evident') return { separator, titleLines: index };
    }
    if (given.columns && isNamedIn([unwrap(text)], given.columns)) return { titleLines: index };
  }
  return undefined;
}

function findTitle(outline: Outline, { format, delimiter: stated }: Given): Top {
  const allows = (mark: string): boolean => !format || DELIMITERS.includes(mark) !== (format === 'pairs');
  const texts = outline.body.map(({ text }) => text);
  const separator = stated ? delimiter(stated) : likeliestSeparator(texts, allows);
  const hasCells = !!separator && !partsSayings(separator, texts);
  const isRow = (text: string): boolean => hasCells && (filled(separator.split(text)).length > 1 || text.startsWith('|'));
  const titleLines = countTitleLines(outline, isRow);
  const rest = texts.slice(titleLines);
  return { separator, titleLines: titleLines + Number(!isRow(rest[0] ?? '') && isColumnName(rest)) };
}

export function toPage(text: string, given: Given): Page {
  const outline = new Outline(text);
  const headed = !given.format || given.format === 'table' ? findHeader(outline, given) : undefined;
  const { separator, titleLines } = headed ?? findTitle(outline, given);
  const lines = outline.body.slice(titleLines);
  const titles = outline.body.slice(0, titleLines).map(({ text: title, place }): ListWarning => {
    const warning = { ...declare('line-dropped', unwrap(title), 'was read as a title'), line: outline.lineOf(place) };
    return headed ? { ...warning, code: 'skipped' } : warning;
  });
  return {
    outline,
    given,
    separator,
    isHeaded: !!headed,
    lines,
    texts: lines.map((line) => line.text),
    start: titleLines ? (lines[0]?.place ?? 0) : 0,
    warnings: [...outline.warnings, ...titles],
  };
}
