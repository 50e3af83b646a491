import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { View } from '../view.js';
import { TableAxis, type Drawn } from './table-axis.js';

export interface Table<Row> {
  readonly label: string;
  readonly rows: readonly Row[];
  /** The first holds the rows' headings. */
  readonly columns: readonly { heading(): unknown; cell(row: Row): unknown }[];
  /** The most lines that a cell has under its first, so that a row keeps its height whichever columns are drawn. */
  extraLines?(row: Row): number;
}

const WHOLE_ROWS = 41;
const WHOLE_COLUMNS = 24;
const PAGE_ROWS = 10;
/** After a jump, the rows that come into view are drawn and measured, which moves the focused one. */
const SETTLING_FRAMES = 3;
const ROW_REM = 2.8;
const LINE_REM = 1.45;
const COLUMN_REM = 7.5;

const clamp = (value: number, last: number): number => Math.max(0, Math.min(value, last));
const indexOf = ({ index }: Drawn): number => index;

/** A table that draws only what is in view once it is large. The arrow keys move from cell to cell. Row 0 is the headings. */
class VirtualTable extends View {
  @property({ attribute: false }) table: Table<unknown> = { label: '', rows: [], columns: [] };
  readonly #rows = new TableAxis(this, WHOLE_ROWS);
  readonly #columns = new TableAxis(this, WHOLE_COLUMNS);
  readonly #rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  /** The cell that has the focus, or gets it when the table does. */
  #row = 0;
  #column = 0;
  #hadFocus = false;

  override focus(options?: FocusOptions): void {
    this.querySelector<HTMLElement>(':is(th, td)[tabindex="0"]')?.focus(options);
  }

  protected override willUpdate(): void {
    this.#row = clamp(this.#row, this.table.rows.length);
    this.#column = clamp(this.#column, this.table.columns.length - 1);
    this.#hadFocus = this.contains(document.activeElement);
  }

  protected override render(): TemplateResult {
    const { label, rows, columns } = this.table;
    const width = Math.round(COLUMN_REM * this.#rem);
    const across = this.#columns.drawn(
      { count: columns.length, estimateSize: () => width, horizontal: true, isRtl: document.dir === 'rtl' },
      this.#column,
    );
    const down = this.#rows.drawn({ count: rows.length + 1, estimateSize: (index) => this.#heightOf(index) }, this.#row);
    return html`<div class="results-grid" tabindex="-1">
      <table
        role="grid"
        aria-readonly="true"
        aria-label=${label}
        aria-rowcount=${rows.length + 1}
        aria-colcount=${columns.length}
        class=${this.#columns.isPartial ? 'results-even' : ''}
        style="--column: ${width}px; --columns: ${columns.length}"
        @keydown=${this.#onKey}
        @focusin=${this.#onFocus}
      >
        <thead>
          ${this.#rowView({ index: 0, gap: 0 }, across)}
        </thead>
        <tbody>
          ${repeat(down.slice(1), indexOf, (row) => this.#rowView(row, across))}
        </tbody>
      </table>
    </div>`;
  }

  protected override updated(): void {
    this.#rows.measure(this.querySelectorAll('tr[data-index]'));
    // Tab visits the buttons of one row, and then leaves the table.
    for (const control of this.querySelectorAll<HTMLElement>('a, button')) {
      control.tabIndex = Number(control.closest('tr')?.dataset.index) === this.#row ? 0 : -1;
    }
    // A cell that is moved in the DOM loses the focus.
    if (this.#hadFocus && !this.contains(document.activeElement)) this.focus({ preventScroll: true });
  }

  #heightOf(index: number): number {
    const lines = index ? (this.table.extraLines?.(this.table.rows[index - 1]) ?? 0) : 0;
    return Math.round((ROW_REM + lines * LINE_REM) * this.#rem);
  }

  #rowView({ index, gap }: Drawn, across: readonly Drawn[]): TemplateResult {
    return html`${gap ? html`<tr aria-hidden="true" style="height: ${gap}px"></tr>` : nothing}
      <tr data-index=${index} aria-rowindex=${index + 1} style="height: ${this.#heightOf(index)}px">
        ${repeat(across, indexOf, (column) => [
          column.gap ? html`<td aria-hidden="true" style="width: ${column.gap}px"></td>` : nothing,
          this.#cellView(index, column.index),
        ])}
      </tr>`;
  }

  #cellView(row: number, index: number): TemplateResult {
    const column = this.table.columns[index];
    const content = row ? column?.cell(this.table.rows[row - 1]) : column?.heading();
    const tabIndex = row === this.#row && index === this.#column ? 0 : -1;
    return row && index
      ? html`<td tabindex=${tabIndex} aria-colindex=${index + 1}>${content}</td>`
      : html`<th tabindex=${tabIndex} aria-colindex=${index + 1} scope=${row ? 'row' : 'col'}>${content}</th>`;
  }

  readonly #onFocus = ({ target }: FocusEvent): void => {
    const cell = (target as Element).closest('[aria-colindex]');
    if (!cell || this.isUpdatePending) return;
    this.#row = Number(cell.closest('tr')?.dataset.index);
    this.#column = Number(cell.getAttribute('aria-colindex')) - 1;
    this.requestUpdate();
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const forward = document.dir === 'rtl' ? -1 : 1;
    const far = event.ctrlKey || event.metaKey ? Infinity : 0;
    const steps: Partial<Record<string, [rows: number, columns: number]>> = {
      ArrowUp: [-1, 0],
      ArrowDown: [1, 0],
      ArrowLeft: [0, -forward],
      ArrowRight: [0, forward],
      PageUp: [-PAGE_ROWS, 0],
      PageDown: [PAGE_ROWS, 0],
      Home: [-far, -Infinity],
      End: [far, Infinity],
    };
    const step = steps[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    this.#row += step[0];
    this.#column += step[1];
    this.requestUpdate();
    this.performUpdate();
    this.focus({ preventScroll: true });
    this.#showFocusedCell(SETTLING_FRAMES);
  };

  /** The browser does not know that the headings cover a part of the table, nor where a cell that sticks belongs. */
  #showFocusedCell(frames: number): void {
    const corner = this.querySelector('th');
    const box = this.querySelector('div');
    if (!corner || !box?.contains(document.activeElement)) return;
    box.style.scrollPaddingBlockStart = `${corner.offsetHeight}px`;
    box.style.scrollPaddingInlineStart = `${corner.offsetWidth}px`;
    if (!this.#row) box.scrollTop = 0;
    if (!this.#column) box.scrollLeft = 0;
    document.activeElement?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    if (frames) requestAnimationFrame(() => this.#showFocusedCell(frames - 1));
  }
}

customElements.define('maker-virtual-table', VirtualTable);
