import type { Budget } from './budget.js';

/** Longer runs of empty rows are cut to this. */
const MAX_EMPTY_ROWS = 10_000;

/** Gathers a table's cells by position, counted from 0. Empty ones cost nothing. */
export class Grid {
  readonly #rows = new Map<number, string[]>();
  readonly #merges: [row: number, column: number, height: number][] = [];

  constructor(private readonly budget: Budget) {}

  put(row: number, column: number, text: string): void {
    const cells = this.#rows.get(row) ?? [];
    this.budget.fill(Math.max(1, column + 1 - cells.length), text.length);
    if (!text.trim()) return;
    if (!cells.length) this.#rows.set(row, cells);
    while (cells.length < column) cells.push('');
    cells[column] = text;
  }

  /** A cell merged downwards, such as a category, belongs to each row beside it. */
  mergeDown(row: number, column: number, height: number): void {
    this.budget.fill(1);
    this.#merges.push([row, column, height]);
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
    const rows: string[][] = [];
    let next = 0;
    for (const row of filled) {
      for (let gap = Math.min(row - next, MAX_EMPTY_ROWS); gap > 0; gap--) {
        this.budget.fill(1);
        rows.push([]);
      }
      rows.push(this.#rows.get(row) ?? []);
      next = row + 1;
    }
    return rows;
  }
}
