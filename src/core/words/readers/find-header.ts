// Finds a table's header among the first lines of a text.
import { isEvidentHeader, isHeader } from './header.js';
import { kindOf } from './column-names.js';
import { fold } from './naming.js';
import type { Outline } from './outline.js';
import { allows, type Header, type SeparatorFor } from './page.js';
import type { Cells, Given } from './rows.js';
import { filled, GLIMPSE, most, type Line } from './sample.js';
import { markOf, strongMarkOf } from './separators.js';
import { unwrap } from './unwrap.js';

const MARKDOWN_RULE_BELOW = /^.*\s+[ |:]*-[- :]*\|/;

const isChosenName = ({ columns }: Given, row: Cells): boolean =>
  Object.values(columns ?? {}).some((name) => typeof name === 'string' && row.map(fold).includes(fold(name)));

/** A header settles the separator too. Rows above it are its title if they are narrower or set apart. */
export function findHeader(
  { body, gapAfter, text: file }: Outline,
  given: Given,
  lines: readonly Line[],
  separatorFor: SeparatorFor,
): Header | undefined {
  for (const [index, { text, place }] of lines.entries()) {
    const mark = given.separator ?? markOf(text);
    const separator = allows(given, mark) ? separatorFor(mark) : undefined;
    const row = separator?.split(text, Infinity) ?? [unwrap(text)];
    const above = body[index - 1];
    if (separator && above && !gapAfter(above) && filled(separator.split(above.text, Infinity)).length >= filled(row).length)
      continue;
    const isRuled = mark === '|' && MARKDOWN_RULE_BELOW.test(file.slice(place, place + GLIMPSE));
    if (isRuled || given.hasHeader || isChosenName(given, row)) return { index, cells: row, separator };
    if (!separator) continue;
    const below = body.slice(index + 1).map((line) => separator.split(line.text, row.length));
    // A stray comma or dash in a plain list is no header.
    const isTable =
      most(below, (cells) => cells.length > 1) ||
      (separator.isDelimiter && strongMarkOf(text) === mark && (row.every(kindOf) || !index));
    if (isTable && isHeader(row, below, !separator.isDelimiter))
      return { index, cells: row, separator, isDoubtful: !isEvidentHeader(row) };
  }
  return undefined;
}
