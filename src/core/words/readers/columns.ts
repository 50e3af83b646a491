// Reads rows whose columns need their roles found.
import { expandEntries, type Entries } from '../entries.js';
import type { Reading } from '../reading.js';
import { findRoles, type Column } from './roles.js';
import { toRow, type Given, type Row, type Table } from './rows.js';
import { warn } from './warnings.js';
import { toReading } from './words.js';

/** A category that is written once, beside the first word of its group, as merged cells are saved. */
function fillDown({ sample, rows, format }: Table, columns: readonly Column[]): Entries<Row | string> | undefined {
  const { index = 0, cells = [] } = columns.find(({ role }) => role === 'category') ?? {};
  const areWrittenOnce = cells.length > 1 && new Set(cells).size === cells.length && cells.length * 2 <= sample.length;
  if (format !== 'table' || !areWrittenOnce || !sample[0]?.[index]?.trim()) return undefined;
  let category: string | undefined;
  return expandEntries([rows], (entry) => {
    const row = toRow(entry);
    if (row.cells[index]?.trim()) category = row.cells[index];
    return [{ ...row, category }];
  });
}

export function readColumns(table: Table, given: Given): Reading {
  // Each row of a grid of categories has one word, and no other cell.
  const isGrid = table.format === 'columns';
  const { columns, locale = table.locale, warnings: roleWarnings } = findRoles(table, isGrid ? {} : given);
  const filledRows = fillDown(table, columns);
  const [category = ''] = columns.find(({ role }) => role === 'category')?.cells ?? [];
  const filled = filledRows
    ? [warn('categories', category, 'was taken for the rows below it too', 'Write a category in each row.')]
    : [];
  const warnings = [...(table.warnings ?? []), ...filled, ...(isGrid ? [] : roleWarnings)];
  return toReading({ ...table, rows: filledRows ?? table.rows, locale, warnings }, columns, given);
}
