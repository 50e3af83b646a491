import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { until } from 'lit/directives/until.js';
import { guard } from 'lit/directives/guard.js';
import { handInLink, type HandIn } from '../homework/hand-in.js';
import { copyFrom } from '../outputs/copy.js';
import { View } from '../view.js';
import type { Delivery } from './sheet-sender.js';
import { describeHandIn, t } from './later-text.js';

/** If its code cannot be fetched, she still has the link. */
async function qrCodeOf(link: string, label: string): Promise<TemplateResult | typeof nothing> {
  const qr = await import('../outputs/qr.js').catch(() => undefined);
  return qr && link.length <= qr.MAX_QR_LENGTH ? qr.qrCode(link, label) : nothing;
}

/** The ways to give one hand-in to the teacher. With no maker's address it is a code for her to paste. */
class HandInCard extends View {
  @property({ attribute: false }) handIn!: HandIn;
  @property({ attribute: false }) makerUrl?: string;
  @property({ attribute: false }) delivery?: Delivery;
  /** Called when the link has been copied or shared. */
  @property({ attribute: false }) onCopied?: () => void;
  @state() private copyNews?: 'pupilCopied' | 'pupilCopyByHand';

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('handIn')) this.copyNews = undefined;
  }

  protected override render(): TemplateResult {
    const { makerUrl, delivery, copyNews } = this;
    const link = handInLink(this.handIn, makerUrl ?? '');
    const advice = t(makerUrl ? 'pupilHandInLink' : 'pupilHandInCode');
    const label = t('pupilQrLabel');
    const isDone = delivery === 'pupilSheetSaved';
    return html`<p class="delivery" role="status">${delivery && t(delivery)}</p>
      <p ?hidden=${isDone}>${advice}</p>
      <input readonly dir="ltr" aria-label=${advice} .value=${link} @focus=${this.#select} @copy=${this.onCopied} />
      <div class="row">
        <button class="button ${isDone ? '' : 'primary'}" data-focus @click=${this.#copy}>${t('pupilCopy')}</button>
        ${'share' in navigator ? html`<button class="button" @click=${(): Promise<void> => this.#share(link)}>${t('pupilShare')}</button>` : nothing}
      </div>
      <p class="quiet" role="status">${copyNews && t(copyNews)}</p>
      ${makerUrl ? guard([link, label], () => until(qrCodeOf(link, label))) : nothing}`;
  }

  readonly #select = (): void => this.querySelector('input')?.select();

  readonly #copy = async (): Promise<void> => {
    this.copyNews = (await copyFrom(this.querySelector('input'))) ? 'pupilCopied' : 'pupilCopyByHand';
    if (this.copyNews === 'pupilCopied') this.onCopied?.();
  };

  async #share(link: string): Promise<void> {
    try {
      await navigator.share({ text: `${describeHandIn(this.handIn)}\n${link}` });
      this.onCopied?.();
    } catch (error) {
      const wasCancelled = (error as Error).name === 'AbortError';
      if (!wasCancelled) await this.#copy();
    }
  }
}

customElements.define('pupil-hand-in', HandInCard);
