import type { ParseOptions } from 'hangman-elements';
import 'hangman-elements/list-preview';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import { button, fileButton } from '../../controls.js';
import { FileDrop } from '../../file-drop.js';
import { bring } from '../../library/open-form.js';
import { language } from '../../text.js';
import type { Notice } from '../editing.js';
import { addList, hasBatch, type Batch, type List } from '../logic/edits.js';
import { hintsLanguage, isAddress, readText, type Reading } from '../logic/reading.js';
import { cellsAddress, fetchSheet } from '../logic/sheet.js';
import { EditorView } from '../editor-view.js';
import { hanAdvice, t } from '../text.js';
import { isOwnFile, isOwnText } from './own.js';
import { describeTyping } from './undo-bar.js';
import './vocabulary-picker.js';

/** A text area with much more than this makes the whole page slow. */
const MAX_TYPED_LENGTH = 20_000;
/** Less than the package reads, since the maker checks and stores every row. */
const MAX_MB = 16;
const MAX_BYTES = MAX_MB * 2 ** 20;
const SHEET_PATIENCE_MS = 20_000;

interface Status {
  readonly look: 'note' | 'warning' | 'problem';
  readonly notice: Notice;
}

/** The text of the box, and how it was read. */
interface Typed {
  readonly text: string;
  readonly locale?: string;
  /** The suggestion that she took. */
  readonly suggestion?: ParseOptions;
}

function statusOf({ words, doubts, han }: Reading): Status | undefined {
  const look = words.length ? 'warning' : 'problem';
  if (han) return { look, notice: () => hanAdvice(han) };
  if (!words.length) return { look, notice: () => t('editNoWords') };
  return doubts ? { look: 'note', notice: () => t('editDoubts', { count: doubts }) } : undefined;
}

/**
 * The ways to give a list. What is in the box goes into the game as she types, and stays in step with it
 * until she edits the table or adds another list; then the box is emptied for more words.
 */
class ListInput extends EditorView {
  /** The file or text that she is looking over. */
  @state() private offered?: File | string;
  @state() private status?: Status;
  @state() private isPicking = false;
  @state() private batch?: Batch;
  @state() private typed?: Typed;
  @query('textarea') private readonly box!: HTMLTextAreaElement;

  readonly #drop = new FileDrop(this, document.body, (file) => void this.#takeFile(file));
  #sheetRequest?: AbortController;
  /** The last batch that the game was seen to have. */
  #takenBatch?: Batch;

  /** Leaves the typed words to the table. */
  settle(): void {
    if (!this.batch?.words.length) return;
    this.box.value = '';
    this.batch = this.status = this.typed = undefined;
  }

  /** Once another tab has edited the box's words, her next key here would undo that edit or double its row. */
  protected override willUpdate(): void {
    const { batch } = this;
    if (!batch) return;
    if (hasBatch(this.game, batch)) this.#takenBatch = batch;
    else if (batch === this.#takenBatch && this.box.value === this.typed?.text) this.settle();
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('offered') && this.offered) void this.#focusPreview();
  }

  protected override render(): TemplateResult {
    const { offered, status } = this;
    const hasWords = this.game.words.length > 0;
    return html`<div class="stack" ?hidden=${!!offered || this.isPicking}>
        <label>${t('editList')}
          <textarea id="list" class=${this.#drop.isOver ? 'target' : ''} rows=${hasWords && !this.batch ? 3 : 6} dir="auto"
            spellcheck="false" autocomplete="off" autocapitalize="off" aria-describedby="list-about"
            placeholder=${hasWords ? '' : t('editExampleList')}
            @input=${this.#onInput} @paste=${this.#onPaste}></textarea>
        </label>
        <p id="list-about" class="note">${t('editListAbout')}</p>
        <div class="row">
          ${fileButton(t('editChooseFile'), (file) => this.#takeFile(file))}
          ${button(t('editReady'), () => (this.isPicking = true))}
          ${hasWords ? nothing : button(t('editExample'), () => this.#takeExample())}
          ${this.batch?.words.length ? button(t('editReview'), () => (this.offered = this.box.value)) : nothing}
        </div>
        <p role="status" class=${status?.look ?? ''}>${status?.notice()}</p>
        ${this.typed && !offered ? this.#renderReadings(this.typed) : nothing}
      </div>
      ${offered ? this.#renderOffer(offered) : nothing} ${this.isPicking ? this.#renderPicker() : nothing}`;
  }

  /** What was left out of the box, and its other readings. One press puts another in the place of the words just added. */
  #renderReadings({ text, locale, suggestion }: Typed): TemplateResult {
    const choose = ({ detail }: CustomEvent<{ reading?: ParseOptions }>): void => {
      this.editing.finishTyping();
      this.#takeTyped(detail.reading);
      this.editing.finishTyping();
    };
    return html`<hangman-list-preview compact notation .input=${text} .wordsLang=${locale} .reading=${suggestion} @hangman-list=${choose}></hangman-list-preview>`;
  }

  #renderPicker(): TemplateResult {
    const accept = ({ detail }: CustomEvent<List | null>): void => {
      if (detail) this.#add(detail);
      this.isPicking = false;
      void this.#closeOffer();
    };
    return html`<maker-vocabulary .wordsLang=${this.game.wordsLang} @maker-words=${accept}></maker-vocabulary>`;
  }

  #renderOffer(offered: File | string): TemplateResult {
    const accept = async ({ detail }: CustomEvent<List>): Promise<void> => {
      const inPlaceOf = offered === this.box.value ? this.batch : undefined;
      void this.#closeOffer();
      const input = typeof offered === 'string' || !detail.locale ? offered : await offered.arrayBuffer().catch(() => '');
      this.#add({ ...detail, hintsLang: input instanceof File ? undefined : hintsLanguage(input, detail) }, inPlaceOf);
    };
    const suggestion = offered === this.typed?.text ? this.typed.suggestion : undefined;
    return html`<div class="offer stack">
      ${typeof offered === 'string' ? nothing : html`<p class="note"><bdi>${offered.name}</bdi></p>`}
      <hangman-list-preview notation .input=${offered} .wordsLang=${this.editing.chosenLanguage} .reading=${suggestion}
        @hangman-list=${accept} @hangman-cancel=${this.#closeOffer}></hangman-list-preview>
    </div>`;
  }

  async #focusPreview(): Promise<void> {
    const preview = this.querySelector('hangman-list-preview');
    await preview?.updateComplete;
    preview?.focus();
  }

  /** Not to the box, which would bring up a phone's keyboard over the new words. */
  async #closeOffer(): Promise<void> {
    this.offered = undefined;
    await this.updateComplete;
    this.querySelector('button')?.focus();
  }

  /** A paste or a cut is a step of its own, so that Undo of a later slip leaves it. */
  #onInput({ inputType }: InputEvent): void {
    this.editing.afterPause(() => this.#takeTyped(this.#keptSuggestion));
    if (/Paste|Drop|Cut/.test(inputType)) this.editing.finishTyping();
  }

  #onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text') ?? '';
    // Cells copied from a spreadsheet come with a picture of themselves, which is not the list.
    const file = text ? undefined : event.clipboardData?.files[0];
    const { value, selectionStart, selectionEnd } = this.box;
    const isWholeList = selectionEnd - selectionStart >= value.trim().length;
    if (file) void this.#takeFile(file);
    else if (isOwnText(text) || cellsAddress(text)) this.#takeLink(text);
    else if (text.length > MAX_TYPED_LENGTH || (isWholeList && text.includes('\ufffd'))) this.offered = text;
    else return;
    event.preventDefault();
  }

  /** Her choice holds while she edits the list, but not for another list that takes its place. */
  get #keptSuggestion(): ParseOptions | undefined {
    const { value } = this.box;
    return this.batch?.words.some(({ text }) => value.includes(text)) ? this.typed?.suggestion : undefined;
  }

  #takeTyped(suggestion?: ParseOptions): void {
    const text = this.box.value;
    const isLink = isOwnText(text) || isAddress(text);
    const locale = this.editing.chosenLanguage;
    const reading = readText(isLink ? '' : text, { locale, ...suggestion });
    this.typed = isLink || !text.trim() ? undefined : { text, locale, suggestion };
    this.editing.detected = reading.locale ?? this.editing.detected;
    this.#followBox(reading, text);
    this.status = this.typed && statusOf(reading);
    if (isLink) this.#takeLink(text);
  }

  /** A key that wipes out several lines is a step of its own, so that Undo brings them back. */
  #followBox(reading: Reading, text: string): void {
    const { batch, editing } = this;
    const earlier = batch?.words ?? [];
    this.batch = { otherKeys: batch?.otherKeys ?? new Set(editing.game.words.map(({ key }) => key)), words: reading.words };
    const kept = new Set(reading.words.map((word) => word.text));
    const count = earlier.filter((word) => !kept.has(word.text) && !text.includes(word.text)).length;
    if (count > 1) editing.undoable(addList(reading, batch), () => t('editRemovedCount', { count }));
    else if (reading.words.length || earlier.length)
      editing.typeInto('list', (start) => addList(reading, batch, start), describeTyping);
  }

  #takeExample(): void {
    this.#add({ words: readText(t('editExampleList')).words, locale: language() });
    this.editing.detected = undefined;
    this.querySelector('button')?.focus();
  }

  #takeLink(text: string): void {
    const sheet = cellsAddress(text);
    if (sheet) void this.#takeSheet(sheet);
    else if (!isOwnText(text)) this.#say('problem', () => t('editNotSheet'));
    else {
      if (this.box.value === text) this.box.value = '';
      bring(text);
    }
  }

  async #takeSheet(address: string): Promise<void> {
    this.#sheetRequest?.abort();
    const request = (this.#sheetRequest = new AbortController());
    const timer = setTimeout(() => request.abort(), SHEET_PATIENCE_MS);
    this.#say('note', () => t('editSheetReading'));
    const file = await fetchSheet(address, request.signal);
    clearTimeout(timer);
    if (request !== this.#sheetRequest) return;
    if (file && isAddress(this.box.value)) this.box.value = '';
    if (file) this.#offer(file);
    else this.#say('problem', () => t('editSheetFailed'));
  }

  async #takeFile(file: File): Promise<void> {
    this.status = this.offered = undefined;
    if (await isOwnFile(file)) bring(file);
    else this.#offer(file);
  }

  #offer(file: File): void {
    this.status = undefined;
    if (file.size > MAX_BYTES) this.#say('problem', () => t('editTooLarge', { size: MAX_MB }));
    else this.offered = file;
  }

  #add(list: List, inPlaceOf?: Batch): void {
    this.editing.flush();
    this.settle();
    this.status = this.typed = undefined;
    this.editing.detected = list.locale;
    this.editing.undoable(addList(list, inPlaceOf), () => t('editAdded', { count: list.words.length }));
  }

  #say(look: Status['look'], notice: Notice): void {
    this.status = { notice, look };
  }
}

customElements.define('maker-list-input', ListInput);

declare global {
  interface HTMLElementTagNameMap {
    'maker-list-input': ListInput;
  }
}
