import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { ClassSheet } from '../../game.js';
import '../../homework/sheet-check.js';
import { unlessTyping, valueOf } from '../fields.js';
import { set } from '../logic/edits.js';
import { webAppAddress } from '../logic/settings.js';
import { EditorView } from '../editor-view.js';
import { t } from '../text.js';

/** Where homework is sent. The game gets only an address that can work; until then, what she typed waits here. */
class ClassSheetFields extends EditorView {
  @state() private isRefused = false;

  #typed = { url: '', classCode: '' };

  get #shown(): Required<ClassSheet> {
    const { sheet } = this.game;
    return sheet ? { url: sheet.url, classCode: sheet.classCode ?? '' } : this.#typed;
  }

  protected override render(): TemplateResult {
    const { isRefused } = this;
    const { sheet } = this.game;
    const { url, classCode } = this.#shown;
    return html`<label>${t('editSheetUrl')}
        <input type="url" dir="ltr" autocomplete="off" placeholder="https://script.google.com/…/exec" aria-describedby="sheet-about sheet-problem"
          aria-invalid=${isRefused ? 'true' : nothing} .value=${unlessTyping(url)}
          @input=${(event: Event): void => this.#take({ url: valueOf(event) })} @change=${this.#checkAddress} />
      </label>
      <p id="sheet-problem" role="alert" class="problem">${isRefused ? t('editSheetBadUrl') : nothing}</p>
      <p id="sheet-about" class="note">${t('editSheetAbout')}</p>
      <label ?hidden=${!url && !classCode}>${t('editClassCode')}
        <input autocomplete="off" autocapitalize="off" spellcheck="false" .value=${unlessTyping(classCode)}
          @input=${(event: Event): void => this.#take({ classCode: valueOf(event) })} />
      </label>
      ${sheet ? keyed([url, classCode].join(), html`<maker-sheet-check .sheet=${sheet}></maker-sheet-check>`) : nothing}`;
  }

  #take(field: Partial<ClassSheet>): void {
    this.#typed = { ...this.#shown, ...field };
    const url = webAppAddress(this.#typed.url);
    const classCode = this.#typed.classCode.trim() || undefined;
    if (url) this.isRefused = false;
    this.requestUpdate();
    this.editing.change(set({ sheet: url ? { url, classCode } : undefined }));
  }

  #checkAddress(): void {
    this.isRefused = !this.game.sheet && !!this.#typed.url.trim();
  }
}

customElements.define('maker-class-sheet', ClassSheetFields);
