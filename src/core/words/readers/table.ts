import type { Entry, RawWord, Reading } from '../entries.js';
import { countNames, findColumns, gridKind, namesNumbers, type Columns, type Row } from './columns.js';
import { roleOf } from './headers.js';
import { readInline, spread } from './inline.js';
import { unwrap, type Outline } from './outline.js';
import { commonest, type Line } from './sample.js';
import { DELIMITERS, filled, separator, type Separator } from './separators.js';
import { guessed, type Body } from './titles.js';

const MARKDOWN_RULE = /^[\s|:]*-[-\s|:]*$/;
const MAX_TITLE_ROWS = 10;

/** A header with two or more known names settles the delimiter, and where the table starts. */
export function findHeader(
  { body, gapAfter }: Outline,
  delimiters: readonly string[] = DELIMITERS,
): { separator: Separator; body: Body } | undefined {
  for (const [index, { text, place }] of body.slice(0, MAX_TITLE_ROWS).entries()) {
    for (const candidate of delimiters.filter((mark) => text.includes(mark)).map(separator)) {
      const row = candidate.split(text);
      const above = body[index - 1];
      const opensTable = !above || gapAfter(above) || filled(candidate.split(above.text)).length < filled(row).length;
      if (opensTable && countNames(row) > 1)
        return { separator: candidate, body: { lines: body.slice(index), start: place, warnings: [] } };
    }
  }
  return undefined;
}

export function rowReader({ word, hint = -1, category = -1 }: Columns): (row: Row) => RawWord {
  return (row: Row): RawWord => {
    const entry = { text: unwrap(row[word] ?? ''), hint: row[hint], category: row[category] };
    return entry.text || !entry.hint?.trim()
      ? entry
      : { ...entry, warning: { code: 'skipped', message: 'has a hint but no word.' } };
  };
}

function readCategoryColumns(page: Outline, { lines, warnings }: Body, { split }: Separator): Reading<'columns'> {
  const names = split(lines[0]?.text ?? '');
  const entries = spread(page, (lines[0]?.place ?? 0) + 1, (line) =>
    split(line).map((text, index) => ({ text: unwrap(text), category: names[index] })),
  );
  const warning = guessed('Each column was read as a category. For words and hints, name the columns "word" and "hint".');
  return { format: 'columns', entries, warnings: [...warnings, warning] };
}

type TableFormat = 'table' | 'pairs' | 'columns' | 'inline';

/** Reads rows of cells. `format` rules out the other readings of a grid. */
export function readTable(page: Outline, body: Body, separator: Separator, format?: string): Reading<TableFormat> {
  const { mark, isDelimiter, split, isBroken } = separator;
  const rows = body.lines.map(({ text }) => split(text));
  const [top = []] = rows;
  const [first] = body.lines as (Line | undefined)[];
  const isRuled = mark === '|' && /^.*\s+[ |:]*-[- :]*\|/.test(page.text.slice(first?.place).slice(0, 1000));
  const isNamed = countNames(top) > (isDelimiter && rows.length > 1 ? 0 : 1) || namesNumbers(rows);

  const grid = format ?? (isDelimiter && !isNamed ? gridKind(rows, isRuled) : undefined);
  if (grid === 'columns') return readCategoryColumns(page, body, separator);
  if (grid === 'inline') return readInline(page, body);

  const header = isNamed || isRuled ? first : undefined;
  const found = findColumns(rows.slice(header ? 1 : 0), header && top.map(roleOf));
  // What is typed after a word is its hint, even where it repeats, as "(noun)" does.
  const columns: Columns = !isDelimiter && !header && found.category === 1 ? { word: 0, hint: 1 } : found;
  const width = header ? top.length : (commonest(rows.map((row) => row.length)) ?? 0);
  const readRow = rowReader(columns);
  const read = (line: string): Entry | undefined => {
    if (line.trim() === header?.text.trim() || (mark === '|' && MARKDOWN_RULE.test(line))) return undefined;
    const row = split(line);
    // A typed hint often holds the delimiter, with no quotes around it.
    if (columns.hint === width - 1 && row.length > width) row[width - 1] = filled(row.slice(width - 1)).join(mark);
    const entry = readRow(row);
    return isBroken?.(line)
      ? { ...entry, warning: { code: 'guessed', message: 'has a stray quote, and was read without its quotes.' } }
      : entry;
  };

  const parts = (['word', 'hint', 'category'] as const).flatMap((name) =>
    columns[name] === undefined ? [] : `column ${columns[name] + 1} as the ${name}`,
  );
  const warnings =
    found.isGuess && isDelimiter
      ? [guessed(`With no header, the file was read with ${parts.join(', ')}. Add a header row to change that.`)]
      : [];
  return {
    format: isDelimiter ? 'table' : 'pairs',
    entries: page.entries(header ? header.place + 1 : body.start, read),
    locale: columns.locale,
    warnings: [...body.warnings, ...warnings],
  };
}
