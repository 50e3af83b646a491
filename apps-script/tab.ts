import { ScoreError } from '../src/core/scores/score-error.js';

export type Cell = string | number | Date;
export type Spreadsheet = GoogleAppsScript.Spreadsheet.Spreadsheet;

export interface Layout {
  readonly name: string;
  readonly headings: readonly string[];
}

/** An apostrophe keeps `=1+1` and `007` as text. Sheets neither shows it nor reads it back. */
function asWritten(cell: Cell): Cell {
  return typeof cell === 'string' && cell ? `'${cell}` : cell;
}

function startsWith(sheet: GoogleAppsScript.Spreadsheet.Sheet, headings: readonly string[]): boolean {
  // A range beyond the last column throws, which would look like an outage.
  if (sheet.getMaxColumns() < headings.length) return false;
  return sheet.getRange(1, 1, 1, headings.length).getValues().join() === headings.join();
}

/** One tab: a row of headings, then a row for each record, with its id first. */
export class Tab {
  private readonly sheet: GoogleAppsScript.Spreadsheet.Sheet;
  private readonly headings: readonly string[];

  /** Refuses a tab whose columns were moved, since an email could then be read as a name. */
  constructor(spreadsheet: Spreadsheet, { name, headings }: Layout) {
    const sheet = spreadsheet.getSheetByName(name);
    if (!sheet || !startsWith(sheet, headings)) {
      throw new ScoreError(
        'sheet-not-set-up',
        `The sheet needs a tab "${name}" that starts with the columns ${headings.join(', ')}.`,
      );
    }
    this.sheet = sheet;
    this.headings = headings;
  }

  /** Makes the tab if it is missing or empty, and says whether it did. */
  static create(spreadsheet: Spreadsheet, { name, headings }: Layout): boolean {
    const sheet = spreadsheet.getSheetByName(name) ?? spreadsheet.insertSheet(name);
    if (sheet.getLastRow()) return false;
    sheet
      .getRange(1, 1, 1, headings.length)
      .setValues([headings.map(asWritten)])
      .setFontWeight('bold');
    sheet.setFrozenRows(1);
    // Empty cells count towards a spreadsheet's limit too.
    const spare = sheet.getMaxColumns() - headings.length;
    if (spare > 0) sheet.deleteColumns(headings.length + 1, spare);
    return true;
  }

  /** Updates a tab that was made before the layout had its last column. The teacher's own columns move to the right. */
  static addLastColumn(spreadsheet: Spreadsheet, { name, headings }: Layout): void {
    const sheet = spreadsheet.getSheetByName(name);
    if (!sheet || !startsWith(sheet, headings.slice(0, -1))) return;
    // A column that was only moved is not made again, which would replace what it holds.
    if (
      sheet
        .getRange(1, 1, 1, sheet.getMaxColumns())
        .getValues()[0]
        ?.includes(headings[headings.length - 1])
    )
      return;
    sheet.insertColumnsAfter(headings.length - 1, 1);
    sheet.getRange(1, headings.length, 1, 1).setValues([headings.slice(-1).map(asWritten)]);
  }

  /** The first `width` cells of every record. */
  rows(width: number = this.headings.length): unknown[][] {
    const count = this.sheet.getLastRow() - 1;
    return count > 0 ? this.sheet.getRange(2, 1, count, width).getValues() : [];
  }

  ids(): string[] {
    return this.rows(1).map(([id]) => String(id));
  }

  /** The cells of the record at this place in `ids()`. */
  range(index: number): GoogleAppsScript.Spreadsheet.Range {
    return this.sheet.getRange(index + 2, 1, 1, this.headings.length);
  }

  text(index: number, heading: string): string {
    return String(this.cell(index, heading).getValues()[0]?.[0]);
  }

  setText(index: number, heading: string, text: string): void {
    this.cell(index, heading).setValues([[asWritten(text)]]);
  }

  /** One write, so that the rows arrive together or not at all. */
  append(rows: readonly (readonly Cell[])[]): void {
    if (!rows.length) return;
    const last = this.sheet.getLastRow();
    const size = this.sheet.getMaxRows();
    if (last + rows.length > size) this.sheet.insertRowsAfter(size, last + rows.length - size);
    this.sheet.getRange(last + 1, 1, rows.length, this.headings.length).setValues(rows.map((row) => row.map(asWritten)));
  }

  private cell(index: number, heading: string): GoogleAppsScript.Spreadsheet.Range {
    return this.sheet.getRange(index + 2, this.headings.indexOf(heading) + 1, 1, 1);
  }
}
