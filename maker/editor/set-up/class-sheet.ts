import { ScoreError, SheetStore, type ScoreErrorCode } from 'hangman-elements/scores';
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { ClassSheet } from '../../game.js';
import { button, unlessTyping, valueOf } from '../fields.js';
import { set } from '../logic/edits.js';
import { webAppAddress } from '../logic/settings.js';
import { Part } from '../part.js';
import { t } from '../text.js';

const LOOKS = {
  editSheetBadUrl: 'problem',
  editSheetTesting: 'note',
  editSheetWorks: 'note',
  editSheetBadCode: 'problem',
  editSheetNotSetUp: 'problem',
  editSheetSilent: 'problem',
} as const;

type Status = keyof typeof LOOKS;

const REFUSALS: Partial<Record<ScoreErrorCode, Status>> = {
  'wrong-class-code': 'editSheetBadCode',
  'sheet-not-set-up': 'editSheetNotSetUp',
};

/** Reads one row of scores, which writes nothing to the sheet. */
async function test({ url, classCode }: ClassSheet): Promise<Status> {
  try {
    await new SheetStore(url, { classCode }).table('best', 1);
    return 'editSheetWorks';
  } catch (error) {
    return (error instanceof ScoreError ? REFUSALS[error.code] : undefined) ?? 'editSheetSilent';
  }
}

/** Where homework is sent. The game gets only an address that can work; until then, what she typed waits here. */
class ClassSheetFields extends Part {
  @state() private status?: Status;

  #typed = { url: '', classCode: '' };

  get #shown(): Required<ClassSheet> {
    const { sheet } = this.game;
    return sheet ? { url: sheet.url, classCode: sheet.classCode ?? '' } : this.#typed;
  }

  protected override render(): TemplateResult {
    const { status, game } = this;
    const { sheet } = game;
    const { url, classCode } = this.#shown;
    return html`<label>${t('editSheetUrl')}
        <input type="url" dir="ltr" autocomplete="off" placeholder="https://script.google.com/…/exec" aria-describedby="sheet-about sheet-status"
          aria-invalid=${status === 'editSheetBadUrl' ? 'true' : nothing} .value=${unlessTyping(url)}
          @input=${(event: Event): void => this.#take({ url: valueOf(event) })} @change=${this.#checkAddress} />
      </label>
      <p id="sheet-about" class="note">${t('editSheetAbout')}</p>
      <label>${t('editClassCode')}
        <input autocomplete="off" autocapitalize="off" spellcheck="false" maxlength="100" .value=${unlessTyping(classCode)}
          @input=${(event: Event): void => this.#take({ classCode: valueOf(event) })} @change=${this.#checkAddress} />
      </label>
      ${sheet ? button(t('editSheetTest'), () => this.#test(sheet)) : nothing}
      <p id="sheet-status" role="status" class=${status ? LOOKS[status] : ''}>${status && t(status)}</p>`;
  }

  #take(field: Partial<ClassSheet>): void {
    this.#typed = { ...this.#shown, ...field };
    this.status = undefined;
    const url = webAppAddress(this.#typed.url);
    const classCode = this.#typed.classCode.trim() || undefined;
    this.editing.change(set({ sheet: url ? { url, classCode } : undefined }));
  }

  #checkAddress(): void {
    if (!this.game.sheet && this.#typed.url.trim()) this.status = 'editSheetBadUrl';
  }

  async #test(sheet: ClassSheet): Promise<void> {
    this.status = 'editSheetTesting';
    const status = await test(sheet);
    const { url, classCode } = this.game.sheet ?? {};
    if (url === sheet.url && classCode === sheet.classCode) this.status = status;
  }
}

customElements.define('maker-class-sheet', ClassSheetFields);
