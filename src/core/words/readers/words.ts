// Step 4: rows to words.
import { mapEntries, type Entry } from '../entries.js';
import type { ColumnChoice, ColumnLayout, Reading, Role } from '../reading.js';
import type { ListWarning } from '../warning.js';
import { unwrap } from './quotes.js';
import { findRoles, type Column } from './roles.js';
import { declare, USE_COLUMNS, type Row, type Table } from './rows.js';

const LAYOUT_SAMPLES = 3;

/** `isChosen` says that the caller left the other columns out on purpose. */
function wordReader(columns: readonly Column[], isChosen: boolean): (row: Row | string) => Entry {
  const isWordFirst = columns[0]?.role === 'word';
  return (row: Row | string): Entry => {
    if (typeof row === 'string') return isWordFirst || !isChosen ? row : { warning: lacksWord(row) };
    const found: Partial<Record<Role, string>> = {};
    let { warning } = row;
    for (let index = 0; index < row.cells.length; index++) {
      const cell = row.cells[index];
      const column = columns[index];
      if (!cell?.trim()) continue;
      if (column?.role) found[column.role] ??= cell;
      // The columns that the sample shows are declared once for the whole file.
      else if (!isChosen && !column?.cells.length && !column?.kind) {
        warning ??= declare('column-dropped', cell, `(column ${index + 1}) is not read. ${USE_COLUMNS}`);
      }
    }
    const { word = '', hint, category = row.category, image, audio } = found;
    const orphan = word ? undefined : (hint ?? found.category);
    return { text: unwrap(word), hint, category, image, audio, warning: orphan ? lacksWord(orphan) : warning };
  };
}

function lacksWord(text: string): ListWarning {
  return { ...declare('line-dropped', text, 'has no word beside it.'), code: 'skipped' };
}

export function toReading(table: Table, choice?: ColumnChoice): Reading {
  // In a grid of categories, every column holds words.
  const isGrid = table.format === 'columns';
  const { columns, locale, warnings } = findRoles(isGrid ? { ...table, kinds: ['word'] } : table, choice);
  const layout = columns.map(({ header, role, cells }): ColumnLayout => ({
    ...(header?.trim() && { header: header.trim() }),
    ...((isGrid || role) && { role: isGrid ? 'word' : role }),
    samples: cells.slice(0, LAYOUT_SAMPLES),
  }));
  return {
    format: table.format,
    entries: mapEntries(table.rows, wordReader(columns, !!choice)),
    locale: locale ?? table.locale,
    warnings: [...(table.warnings ?? []), ...(isGrid ? [] : warnings)],
    layout,
  };
}
