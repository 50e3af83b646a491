import { html, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { View } from '../view.js';
import { copyFrom } from './copy.js';
import { t } from './text.js';

const CONFIRMATION_MS = 2500;

/** A text and a button that copies it. Both lie directly in the parent's layout. */
export class CopyField extends View {
  @property() value = '';
  @property() label = '';
  @property() action = '';
  @property({ type: Boolean }) primary = false;

  @state() private outcome?: 'shareCopied' | 'shareSelected';
  #timer?: ReturnType<typeof setTimeout>;

  readonly #select = (): void => this.querySelector('input')?.select();

  readonly #copy = async (): Promise<void> => {
    this.outcome = (await copyFrom(this.querySelector('input'))) ? 'shareCopied' : 'shareSelected';
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.outcome = undefined), CONFIRMATION_MS);
  };

  protected override render(): TemplateResult {
    const outcome = this.outcome && t(this.outcome);
    return html`<input readonly dir="ltr" aria-label=${this.label} .value=${this.value} @focus=${this.#select} />
      <button class="button ${this.primary ? 'primary' : ''}" type="button" @click=${this.#copy}>${outcome ?? this.action}</button>
      <span class="unseen" role="status">${outcome}</span>`;
  }
}

customElements.define('maker-copy-field', CopyField);
