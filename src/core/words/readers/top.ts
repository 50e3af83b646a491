// Where a text's entries start, and which of all separators parts their cells.
import type { ColumnChoice } from '../reading.js';
import { delimiter, DELIMITERS, likeliestSeparator, partsSayings } from './delimiters.js';
import { judgeHeader } from './header.js';
import { fold, kindOf } from './naming.js';
import type { Outline } from './outline.js';
import type { Top } from './page.js';
import type { Cells, Given } from './rows.js';
import { filled } from './sample.js';
import { countTitleLines } from './titles.js';
import { unwrap } from './unwrap.js';

const MAX_TITLE_ROWS = 10;

export function isNamedIn(row: Cells, columns?: ColumnChoice): boolean {
  return Object.values(columns ?? {}).some((name) => typeof name === 'string' && row.map(fold).includes(fold(name)));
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
      if (isNamedIn(row, given.columns) || judgeHeader(row, below) === 'evident')
        return { separator, titleLines: index, isHeaded: true };
    }
    if (given.columns && isNamedIn([unwrap(text)], given.columns)) return { titleLines: index, isHeaded: true };
  }
  return undefined;
}

export function findTop(outline: Outline, given: Given): Top {
  const { format } = given;
  const headed = (!format || format === 'table') && findHeader(outline, given);
  if (headed) return headed;
  const allows = (mark: string): boolean => !format || DELIMITERS.includes(mark) !== (format === 'pairs');
  const texts = outline.body.map(({ text }) => text);
  const separator = given.delimiter ? delimiter(given.delimiter) : likeliestSeparator(texts, allows);
  const hasCells = separator && !partsSayings(separator, texts);
  return { separator, titleLines: countTitleLines(outline, hasCells ? separator : undefined) };
}
