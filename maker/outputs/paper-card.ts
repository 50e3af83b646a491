import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { button, singleClick } from '../controls.js';
import { View } from '../view.js';
import { printWorksheet } from '../worksheet/print.js';
import { MAX_WORKSHEET_ROWS, needsBank, SHEETS, type SheetKind } from '../worksheet/worksheet.js';
import type { Handout } from './handout.js';
import { warning } from './link-card.js';
import { t } from './text.js';

/** The choice of a sheet, and the buttons that print it. */
class PaperCard extends View {
  @property({ attribute: false }) handout!: Handout;

  @state() private kind: SheetKind = 'boxes';
  @state() private wantsBank?: boolean;

  get #hasBank(): boolean {
    return this.wantsBank ?? needsBank(this.handout.game);
  }

  protected override render(): TemplateResult {
    const choose = ({ target }: Event): string => (this.kind = (target as HTMLSelectElement).value as SheetKind);
    const isCut = this.handout.game.words.length > MAX_WORKSHEET_ROWS;
    return html`<h3>${t('paperHeading')}</h3>
      <p class="share-note">${t('paperNote')}</p>
      ${isCut ? warning(t('worksheetFirstOnly', { count: MAX_WORKSHEET_ROWS })) : nothing}
      <select aria-label=${t('paperKind')} @change=${choose}>
        ${Object.entries(SHEETS).map(([kind, { name }]) => html`<option value=${kind}>${t(name)}</option>`)}
      </select>
      ${this.kind === 'boxes' ? this.#bankChoice() : nothing}
      <div class="share-row">
        ${this.#printButton(t('paperPrint'), false)}
        ${SHEETS[this.kind].hasKey ? this.#printButton(t('paperPrintKey'), true) : nothing}
      </div>`;
  }

  #bankChoice(): TemplateResult {
    const toggle = (): boolean => (this.wantsBank = !this.#hasBank);
    return html`<label class="share-tick"><input type="checkbox" .checked=${this.#hasBank} @change=${toggle} /> ${t('worksheetWithBank')}</label>`;
  }

  #printButton(label: string, isKey: boolean): TemplateResult {
    const print = (): Promise<void> =>
      printWorksheet(this.handout.game, this.kind, { link: this.handout.link, hasBank: this.#hasBank, isKey });
    return button(label, singleClick(print));
  }
}

customElements.define('maker-paper-card', PaperCard);
