import type { Budget } from './budget.js';

/** Longer runs of empty rows are cut to this. */
const MAX_EMPTY_ROWS = 10_000;

/** Gathers a table's cells by position, counted from 0. Empty ones cost nothing. */
export class Grid {
  readonly #rows = new Map<number, string[]>();
  readonly #hidden = new Set<number>();
  readonly #hiddenRuns: [top: number, bottom: number][] = [];
  readonly #merges: [row: number, column: number, height: number][] = [];

  constructor(private readonly budget: Budget) {}

  /** Call it before the rows are put. Their cells are still needed, since one may be merged down into rows that are shown. */
  hide(top: number, bottom: number): void {
    this.#hiddenRuns.push([top, bottom]);
  }

  put(row: number, column: number, text: string): void {
    const cells = this.#rows.get(row) ?? [];
    this.budget.fill(Math.max(1, column + 1 - cells.length), text.length);
    if (!text.trim()) return;
    if (!cells.length) {
      this.#rows.set(row, cells);
      const run = this.#hiddenRuns.at(-1);
      if (run && row >= run[0] && row < run[1]) this.#hidden.add(row);
    }
    while (cells.length < column) cells.push('');
    cells[column] = text;
  }

  /** A cell merged downwards, such as a category, belongs to each row beside it. */
  mergeDown(row: number, column: number, height: number): void {
    this.budget.fill(1);
    this.#merges.push([row, column, height]);
  }

  /** The hidden rows that hold text, each with its first text. */
  hiddenRows(): [row: number, text: string][] {
    return Array.from(this.#hidden, (row) => [row, this.#rows.get(row)?.find(Boolean) ?? '']);
  }

  toRows(): string[][] {
    const filled = [...this.#rows.keys()].sort((one, other) => one - other);
    const last = filled.at(-1) ?? 0;
    for (const [top, column, height] of this.#merges) {
      const text = this.#rows.get(top)?.[column];
      for (let row = top + 1; text && row < top + height && row <= last; row++) {
        if (this.#rows.has(row)) this.put(row, column, text);
        else this.budget.fill(1);
      }
    }
    const shown = filled.filter((row) => !this.#hidden.has(row));
    const rows: string[][] = [];
    let next = 0;
    for (const row of shown) {
      // A hidden row stays as an empty one, to keep the numbers of the rest. Under the first row that would set it apart as a
      // title, so the first row moves down past them.
      let below = row + 1;
      if (row === shown[0]) for (const [top, bottom] of this.#hiddenRuns) if (top === below) below = bottom;
      const place = below === shown[1] ? below - 1 : row;
      for (let gap = Math.min(place - next, MAX_EMPTY_ROWS); gap > 0; gap--) {
        this.budget.fill(1);
        rows.push([]);
      }
      rows.push(this.#rows.get(row) ?? []);
      next = place + 1;
    }
    return rows;
  }
}
