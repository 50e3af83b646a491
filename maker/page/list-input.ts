import { addOptions, ENCODING_NAMES } from './choices.js';
import { byId, messageOf } from './dom.js';
import { isSheetLink, readBlob, readSheet, textOf } from './sources.js';

/** A text area with much more than this makes the whole page slow. */
const MAX_EDITABLE_LENGTH = 100_000;
const SHOWN_OF_A_LONG_FILE = 2000;
const TYPING_PAUSE_MS = 200;

/** The ways to give a list: typed, pasted, picked, dropped or linked. The latest one wins. */
export class ListInput {
  readonly #area = byId('list', HTMLTextAreaElement);
  readonly #encoding = byId('encoding', HTMLSelectElement);
  readonly #format = byId('format', HTMLSelectElement);
  readonly #status = byId('source-status', HTMLElement);
  readonly #onChange: () => void;
  /** Kept until the text is edited, so that another encoding can be tried. */
  #file?: { readonly name: string; readonly bytes: Uint8Array };
  #text = '';
  #pending?: Promise<Uint8Array>;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    addOptions(this.#encoding, ENCODING_NAMES);
    this.#encoding.addEventListener('change', () => {
      if (this.#file) this.#showFile(textOf(this.#file.bytes, this.#encoding.value));
    });
    this.#listenToTyping();
    this.#listenToFiles();
    byId('sheet-form', HTMLFormElement).addEventListener('submit', (event) => {
      event.preventDefault();
      this.#loadSheet(byId('sheet', HTMLInputElement).value);
    });
    byId('clear', HTMLButtonElement).addEventListener('click', () => {
      this.#area.value = this.#format.value = '';
      this.#takeTyped();
      this.#area.focus();
    });
  }

  get isExample(): boolean {
    return !this.#file && !this.#text.trim();
  }

  get isFile(): boolean {
    return !!this.#file;
  }

  get text(): string {
    return this.isExample ? this.#area.placeholder : this.#text;
  }

  #listenToTyping(): void {
    this.#area.addEventListener('input', () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#takeTyped(), TYPING_PAUSE_MS);
    });
    // Leaving the field does not wait for the pause, so no button can hand out the list as it was before.
    this.#area.addEventListener('blur', () => {
      if (this.#timer !== undefined) this.#takeTyped();
    });
    this.#area.addEventListener('paste', (event) => {
      const text = event.clipboardData?.getData('text') ?? '';
      if (!isSheetLink(text)) return;
      event.preventDefault();
      this.#loadSheet(text);
    });
  }

  #listenToFiles(): void {
    const picker = byId('file', HTMLInputElement);
    const take = (file: File | undefined): void => {
      if (file) void this.#load(file.name, readBlob(file));
    };
    byId('choose', HTMLButtonElement).addEventListener('click', () => picker.click());
    picker.addEventListener('change', () => {
      take(picker.files?.[0]);
      // Or the same file, corrected and picked again, would be no change.
      picker.value = '';
    });
    // The whole page takes the file, since a drop beside the field would leave the page and lose the work.
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      document.addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        this.#area.classList.toggle('target', type === 'dragover');
        if (type === 'drop') take(event.dataTransfer.files[0]);
      });
    }
  }

  #loadSheet(link: string): void {
    void this.#load('the sheet', readSheet(link.trim()));
  }

  async #load(name: string, reading: Promise<Uint8Array>): Promise<void> {
    this.#pending = reading;
    this.#say(`Reading ${name}…`);
    try {
      const bytes = await reading;
      if (this.#pending !== reading) return;
      const text = textOf(bytes, 'utf-8');
      this.#file = { name, bytes };
      this.#encoding.value = 'utf-8';
      this.#format.value = '';
      this.#showFile(text);
    } catch (error) {
      if (this.#pending === reading) this.#say(messageOf(error), 'problem');
    }
  }

  #showFile(text: string): void {
    if (!this.#file) return;
    const isLong = text.length > MAX_EDITABLE_LENGTH;
    this.#area.value = isLong ? text.slice(0, SHOWN_OF_A_LONG_FILE) : text;
    this.#area.readOnly = isLong;
    this.#say(
      `From ${this.#file.name}.${this.#area.readOnly ? ' It is too long to edit here, so only its start is shown.' : ''}`,
    );
    this.#publish(text);
  }

  #takeTyped(): void {
    this.#file = this.#pending = undefined;
    this.#area.readOnly = false;
    this.#say('');
    this.#publish(this.#area.value);
  }

  #publish(text: string): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#text = text;
    byId('encoding-field', HTMLElement).hidden = !this.#file;
    this.#onChange();
  }

  #say(text: string, look: 'note' | 'problem' = 'note'): void {
    this.#status.textContent = text;
    this.#status.className = look;
  }
}
