// Step 4: rows to words.
import { mapEntries, type Entry } from '../entries.js';
import type { ColumnLayout, Reading, Role } from '../reading.js';
import type { ListWarning } from '../warning.js';
import { declare, droppedColumn } from './declare.js';
import type { Kind } from './naming.js';
import type { Cells, Row, Table } from './rows.js';
import { columnOf, widthOf } from './sample.js';
import { unwrap } from './unwrap.js';

export interface Column {
  readonly index: number;
  readonly header?: string;
  readonly kind?: Kind;
  readonly cells: Cells;
  role?: Role;
}

export interface Roles {
  readonly columns: readonly Column[];
  readonly locale?: string;
  readonly warnings?: readonly ListWarning[];
  /** Whether the caller left the other columns out on purpose. */
  readonly isChosen?: boolean;
}

const LAYOUT_SAMPLES = 3;

export function toColumns({ sample, header = [] }: Table, kinds: readonly (Kind | undefined)[]): Column[] {
  return Array.from({ length: Math.max(1, widthOf([header, ...sample])) }, (_, index) => {
    return { index, header: header[index]?.trim() || undefined, kind: kinds[index], cells: columnOf(sample, index) };
  });
}

function wordReader({ columns, isChosen }: Roles): (row: Row | string) => Entry {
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
      else if (!isChosen && !column?.cells.length && !column?.kind) warning ??= droppedColumn(cell, index);
    }
    const { word = '', hint, category = row.category, image, audio } = found;
    const orphan = word ? undefined : (hint ?? found.category);
    return { text: unwrap(word), hint, category, image, audio, warning: orphan ? lacksWord(orphan) : warning };
  };
}

function lacksWord(text: string): ListWarning {
  return { ...declare('line-dropped', text, 'has no word beside it', 'Add its word.'), code: 'skipped' };
}

/** An empty column is left out, unless a later one has no name of its own and so must be chosen by its number. */
function toLayout(columns: readonly Column[], isGrid: boolean): ColumnLayout[] {
  const used = columns.filter(({ header, cells }) => header ?? cells.length);
  const areNamed = new Set(used.flatMap(({ header }) => header ?? [])).size === used.length;
  const shown = areNamed ? used : columns.slice(0, (used.at(-1)?.index ?? 0) + 1);
  return shown.map(({ header, role, cells }) => ({
    header,
    role: isGrid ? 'word' : role,
    samples: cells.slice(0, LAYOUT_SAMPLES),
  }));
}

export function toReading(table: Table, roles: Roles): Reading {
  // In a grid of categories, every column holds words.
  const isGrid = table.format === 'columns';
  const { columns, locale, warnings = [] } = roles;
  return {
    format: table.format,
    entries: mapEntries(table.rows, wordReader(roles)),
    locale: locale ?? table.locale,
    warnings: [...(table.warnings ?? []), ...(isGrid ? [] : warnings)],
    layout: toLayout(columns, isGrid),
  };
}
