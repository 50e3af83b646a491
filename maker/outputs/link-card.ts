import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { button } from '../controls.js';
import { language } from '../text.js';
import { View } from '../view.js';
import './copy-field.js';
import type { Handout } from './handout.js';
import { isLocal, MAX_CLASSROOM_LENGTH } from './link.js';
import { MAX_PROJECTED_LENGTH, MAX_QR_LENGTH, qrCode } from './qr.js';
import { t, titleOf } from './text.js';

export const warning = (text: string): TemplateResult => html`<p class="warning">${text}</p>`;

/** The link and its QR code. */
export class LinkCard extends View {
  @property({ attribute: false }) handout!: Handout;
  /** The button that gives her a file, where Google Classroom would refuse the link. */
  @property({ attribute: false }) classroomFile?: TemplateResult;

  /** The id of the game for which she has taken the link without her images. */
  @state() private acceptedFor?: string;

  protected override render(): TemplateResult {
    const { game, link, lacksImages } = this.handout;
    const isOffered = link && (!lacksImages || this.acceptedFor === game.id);
    return html`<div class="share-text">
        <h3>${t('linkHeading')}</h3>
        ${isOffered ? this.#link(link) : this.#noLink()}
      </div>
      ${isOffered && link.length <= MAX_QR_LENGTH ? this.#code(link) : nothing}`;
  }

  #noLink(): TemplateResult {
    if (!this.handout.link) return warning(t('linkTooLong'));
    return html`${warning(t('linkNoImages'))}
      <div class="share-row">${button(t('linkWithoutImages'), this.#accept)}</div>`;
  }

  readonly #accept = async (): Promise<void> => {
    this.acceptedFor = this.handout.game.id;
    await this.updateComplete;
    this.querySelector('input')?.focus();
  };

  #link(link: string): TemplateResult {
    // It rejects when she closes the sheet, which needs no message.
    const send = (): void => void navigator.share({ title: titleOf(this.handout.game), url: link }).catch(() => undefined);
    return html`<p class="share-note">${t('linkNote')}</p>
      <div class="share-row">
        <maker-copy-field primary .value=${link} .label=${t('linkLabel')} .action=${t('linkCopy')}></maker-copy-field>
        ${'share' in navigator ? button(t('linkSend'), send) : nothing}
        <a class="button" href=${link} target="_blank">${t('linkOpen')}</a>
      </div>
      ${link.length > MAX_CLASSROOM_LENGTH ? this.#classroom(link) : nothing} ${this.#warnings(link).map(warning)}`;
  }

  #classroom({ length }: string): TemplateResult {
    const numbers = new Intl.NumberFormat(language());
    return html`${warning(t('linkClassroom', { length: numbers.format(length), limit: numbers.format(MAX_CLASSROOM_LENGTH) }))} ${this.classroomFile}`;
  }

  #warnings({ length }: string): string[] {
    const warnings: string[] = [];
    if (this.handout.lacksImages) warnings.push(t('linkLacksImages'));
    if (length > MAX_QR_LENGTH) warnings.push(t('qrTooLong'));
    else if (length > MAX_PROJECTED_LENGTH) warnings.push(t('qrDense'));
    if (isLocal()) warnings.push(t('linkLocal'));
    return warnings;
  }

  #code(link: string): TemplateResult {
    return html`${guard([link, t('qrLabel')], () => {
      const code = qrCode(link, t('qrLabel'));
      return html`<div class="share-code">
          ${code}
          ${button(t('qrShow'), () => this.querySelector('dialog')?.showModal())}
        </div>
        <dialog class="share-projector" aria-label=${t('qrLabel')}>
          <form method="dialog">
            <h2 dir="auto">${titleOf(this.handout.game)}</h2>
            <button class="button">${t('qrClose')}</button>
          </form>
          <div>${code}</div>
        </dialog>`;
    })}`;
  }
}

customElements.define('maker-link-card', LinkCard);
