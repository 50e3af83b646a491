import { readNotation } from 'hangman-elements';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { button } from '../../controls.js';
import type { Change, Game, Row } from '../../game.js';
import type { Notice } from '../editing.js';
import {
  addPictures,
  addRow,
  readRowNotation,
  removeRow,
  retypeWord,
  set,
  setCell,
  swapWordAndHint,
  type Cell,
} from '../logic/edits.js';
import { judge, type Verdict } from '../logic/faults.js';
import { EditorView } from '../editor-view.js';
import { t } from '../text.js';
import { PAGE_LENGTH, pageOf, pager } from './pager.js';
import { suggesterFor } from './picture-dialog.js';
import { rowView } from './row.js';
import { describeTyping, undoBar } from './undo-bar.js';

/** The game's rows, a page at a time. It fires `row-edit` before each change. */
class WordTable extends EditorView {
  @state() private page = 0;
  /** The key of the row whose picture is being chosen. */
  @state() private pictured?: number;
  /** Whether she asked for the fields of other answers and notes in every row. */
  @state() private showsDetails = false;

  /** The keys of the rows that have had such a field filled, which stays while she retypes it. */
  readonly #detailed = new Set<number>();
  /** What Lit knows each row of the page by. A row whose key changes as she types must keep its fields, and the focus. */
  #identities = new Map<number, symbol>();
  #verdict!: Verdict;
  /** Stays on, or the column would go while she retypes its only cell. */
  #hasCategories = false;
  #lastFaultShown = -1;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { words, wordsLang } = this.game;
    const before = changed.get('game');
    if (!changed.has('game') || (before?.words === words && before.wordsLang === wordsLang)) return;
    this.#verdict = judge(this.game);
    this.#hasCategories = words.length > 0 && (this.#hasCategories || words.some(({ category }) => category));
    if (before?.id !== this.game.id) this.#detailed.clear();
    for (const { key, accept, note } of words) if (accept ?? note) this.#detailed.add(key);
    this.page = Math.min(this.page, pageOf(words.length - 1));
  }

  protected override render(): TemplateResult {
    const { words } = this.game;
    const first = this.page * PAGE_LENGTH;
    const pictured = words.find(({ key }) => key === this.pictured);
    const rows = words.slice(first, first + PAGE_LENGTH);
    this.#identify(rows);
    return html`<h3 aria-live="polite">${t('editCount', { count: this.#verdict.playable })}</h3>
      ${this.#renderFaults()}
      ${pager(this.page, words.length, (page) => (this.page = page))}
      <ol class="word-rows" ?hidden=${!words.length}>
        ${repeat(
          rows,
          ({ key }) => this.#identities.get(key),
          (row, index) => this.#renderRow(row, first + index),
        )}
      </ol>
      <div class="row">${button(t('editAddRow'), () => this.#addRow())} ${words.length ? this.#renderTools() : nothing}</div>
      ${undoBar(this.editing, (act) => this.#actFromBar(act))}
      ${pictured ? html`<maker-picture .game=${this.game} .editing=${this.editing} .row=${pictured} @done=${(): undefined => (this.pictured = undefined)}></maker-picture>` : nothing}`;
  }

  #identify(rows: readonly Row[]): void {
    const before = [...this.#identities];
    const isRetyped = before.length === rows.length && rows.filter(({ key }, index) => key !== before[index]?.[0]).length === 1;
    const identityOf = (key: number, index: number): symbol =>
      (isRetyped ? before[index]?.[1] : this.#identities.get(key)) ?? Symbol();
    this.#identities = new Map(rows.map(({ key }, index) => [key, identityOf(key, index)]));
  }

  #type({ key }: Row, index: number, cell: Cell, value: string): void {
    const changeFrom = (start: Game): Change => (cell === 'text' ? retypeWord(key, value, start) : setCell(key, cell, value));
    this.#announceEdit();
    this.editing.type(() => this.editing.typeInto(`${cell} ${index}`, changeFrom, describeTyping));
  }

  #renderRow(row: Row, index: number): TemplateResult {
    return rowView({
      row,
      number: index + 1,
      fault: this.#verdict.faults.get(row.key),
      wordsLang: this.game.wordsLang,
      hasCategories: this.#hasCategories,
      hasDetails: this.showsDetails || this.#detailed.has(row.key),
      finishWord: (field) => this.#readNotation(index, field),
      type: (cell, value) => this.#type(row, index, cell, value),
      enter: () => (index + 1 < this.game.words.length ? void this.#focusRow(index + 1) : this.#addRow()),
      choosePicture: () => {
        this.#announceEdit();
        this.pictured = row.key;
      },
      remove: () => {
        this.#edit(removeRow(row.key), () => (row.text ? t('editRemoved', { word: row.text }) : t('editRemovedRow')));
        void this.#focusRow(index, '.row-remove');
      },
    });
  }

  /** Undo gives back the word as she typed it. */
  #readNotation(index: number, field: HTMLInputElement): void {
    const written = field.value;
    const { text } = readNotation(written);
    if (text === written) return;
    // Her last keys may still give the row another key.
    this.editing.finishTyping();
    const key = this.editing.game.words[index]?.key ?? -1;
    this.#edit(readRowNotation(key), () => t('editNotationRead', { written, word: text }));
    field.value = text;
  }

  #renderTools(): TemplateResult {
    const clear = (): void => {
      this.#edit(set({ words: [] }), () => t('editCleared'));
      void this.#focusRow(0);
    };
    const showDetails = (): void => {
      this.showsDetails = true;
      void this.#focusRow(this.page * PAGE_LENGTH, '.accept');
    };
    const hasHints = this.game.words.some(({ hint }) => hint);
    return html`${button(t('editSuggestAll'), () => this.#suggestPictures())}
    ${hasHints ? button(t('editSwap'), () => this.#edit(swapWordAndHint, () => t('editSwapped'))) : nothing}
    ${this.showsDetails ? nothing : button(t('editDetails'), showDetails)}
    ${button(t('editClear'), clear)}`;
  }

  #renderFaults(): unknown {
    const { faults } = this.#verdict;
    const garbled = [...faults.values()].filter((fault) => fault === 'garbled').length;
    const leftOut = faults.size - garbled;
    if (!faults.size) return nothing;
    return html`<p class=${garbled ? 'problem' : 'warning'} role=${garbled ? 'alert' : nothing}>
      ${garbled ? t('editGarbledCount', { count: garbled }) : t('editLeftOutCount', { count: leftOut })}
      <button type="button" class="inline" @click=${this.#showNextFault}>${t('editShowFault')}</button>
    </p>`;
  }

  #actFromBar(act: () => void): void {
    this.editing.flush();
    this.#announceEdit();
    act();
    this.requestUpdate();
    this.querySelector<HTMLElement>('.undo-bar')?.focus({ preventScroll: true });
  }

  #announceEdit(): void {
    this.dispatchEvent(new Event('row-edit'));
  }

  #edit(change: Change, notice: Notice): void {
    this.editing.flush();
    this.#announceEdit();
    this.editing.undoable(change, notice);
  }

  /** A blank last row is used, so that a second tap adds no second one. */
  #addRow(): void {
    this.editing.flush();
    this.#announceEdit();
    if (this.editing.game.words.at(-1)?.text !== '') this.editing.undoable(addRow, () => t('editChanged'));
    void this.#focusRow(Infinity);
  }

  async #suggestPictures(): Promise<void> {
    const suggest = await suggesterFor(this.game);
    const count = this.game.words.filter((row) => !row.image && suggest(row).length).length;
    if (count)
      this.#edit(
        addPictures((word) => suggest(word)[0]),
        () => t('editSuggested', { count }),
      );
    else this.editing.say(() => t('editNoSuggestions'));
  }

  #showNextFault(): void {
    const faulty = this.game.words.flatMap(({ key }, index) => (this.#verdict.faults.has(key) ? index : []));
    this.#lastFaultShown = faulty.find((index) => index > this.#lastFaultShown) ?? faulty[0] ?? 0;
    void this.#focusRow(this.#lastFaultShown);
  }

  /** Goes to a row, or to the last if there are fewer. */
  async #focusRow(wanted: number, control: string = '.text'): Promise<void> {
    const { words } = this.editing.game;
    const index = Math.min(wanted, words.length - 1);
    this.game = this.editing.game;
    this.page = pageOf(index);
    await this.updateComplete;
    this.querySelector<HTMLElement>(words.length ? `[data-key="${words[index]?.key}"] ${control}` : '.undo-bar')?.focus();
  }
}

customElements.define('maker-word-table', WordTable);
