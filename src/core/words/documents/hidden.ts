// What a workbook hides is not played, and its owner is told so.
import { MAX_SUBJECT_LENGTH, type ListWarning } from '../warning.js';
import type { Grid } from './grid.js';
import type { Document } from './types.js';

/** A sheet's cells, or for a hidden sheet only whether it holds any text. */
export type Sheet = { readonly name: string } & ({ readonly grid: Grid } | { readonly hidesText: boolean });

function leftOut(text: string, describe: (subject: string) => string): ListWarning {
  const subject = text.trim().slice(0, MAX_SUBJECT_LENGTH);
  return { code: 'skipped', reason: 'line-dropped', subject, message: describe(subject) };
}

function warningsOf(sheet: Sheet): ListWarning[] {
  const { name } = sheet;
  if ('hidesText' in sheet) {
    return sheet.hidesText ? [leftOut(name, () => `The hidden sheet "${name}" is left out. Unhide it to play it.`)] : [];
  }
  const hidden = sheet.grid.hiddenRows();
  if (!hidden[0]) return [];
  const [row, text] = hidden[0];
  const [rows, them] = hidden.length > 1 ? ['rows are', 'them'] : ['row is', 'it'];
  const describe = (subject: string): string =>
    `${hidden.length} hidden or filtered ${rows} left out of "${name}", starting at "${subject}". Unhide ${them} to play ${them}.`;
  return [{ ...leftOut(text, describe), line: row + 1 }];
}

export const toWorkbook = (sheets: readonly Sheet[]): Document => ({
  parts: sheets.flatMap((sheet) => ('grid' in sheet ? { name: sheet.name, rows: sheet.grid.toRows() } : [])),
  warnings: sheets.flatMap(warningsOf),
});
