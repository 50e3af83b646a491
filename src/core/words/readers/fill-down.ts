// A category that is written once, beside the first word of its group, as merged cells are saved.
import { expandEntries } from '../entries.js';
import { declare } from './declare.js';
import { toRow, type Table } from './rows.js';
import type { Roles } from './words.js';

const MAX_FILLED_SHARE = 0.5;

export function fillDown(table: Table, { columns }: Roles): Table {
  const { sample, rows, format, warnings = [] } = table;
  const { index = 0, cells = [] } = columns.find(({ role }) => role === 'category') ?? {};
  const areWrittenOnce = cells.length > 1 && new Set(cells).size === cells.length;
  const startsFilled = !!sample[0]?.[index]?.trim();
  if (format !== 'table' || !areWrittenOnce || !startsFilled || cells.length > sample.length * MAX_FILLED_SHARE) return table;

  let category: string | undefined;
  const filledRows = expandEntries([rows], (entry) => {
    const row = toRow(entry);
    if (row.cells[index]?.trim()) category = row.cells[index];
    return [{ ...row, category }];
  });
  const warning = declare('categories', cells[0] ?? '', 'was taken for the rows below it too', 'Write a category in each row.');
  return { ...table, rows: filledRows, warnings: [...warnings, warning] };
}
