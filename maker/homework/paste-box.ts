import { html, type TemplateResult } from 'lit';
import { library } from '../library/store.js';
import { View } from '../view.js';
import { takeIn, type Receipt } from './take-in.js';
import { t } from './text.js';

const NEWS = [
  ['added', 'resultsNew', 'results-good'],
  ['repeated', 'resultsRepeated', 'results-plain'],
  ['elsewhere', 'resultsElsewhere', 'results-plain'],
  ['unknown', 'resultsUnknownGame', 'results-caution'],
  ['cutOff', 'resultsCutOff', 'results-caution'],
] as const;

function receiptView(receipt: Receipt | 'failed'): TemplateResult | TemplateResult[] {
  if (receipt === 'failed') return html`<p class="results-caution">${t('resultsNotKept')}</p>`;
  const news = NEWS.filter(([kind]) => receipt[kind]);
  if (!news.length) return html`<p class="results-caution">${t('resultsNoneFound')}</p>`;
  return news.map(([kind, key, tone]) => html`<p class=${tone}>${t(key, { count: receipt[kind] })}</p>`);
}

/** Takes hand-ins from whatever is pasted or dropped into it. */
class PasteBox extends View {
  gameId = '';
  #receipt?: Receipt | 'failed';

  protected override render(): TemplateResult {
    return html`<label for="results-heap">${t('resultsPaste')}</label>
      <p id="results-heap-help" class="results-soft">${t('resultsPasteHelp')}</p>
      <div class="results-entry">
        <textarea
          id="results-heap"
          rows="2"
          dir="auto"
          spellcheck="false"
          autocomplete="off"
          autocapitalize="off"
          aria-describedby="results-heap-help"
          @input=${this.#onInput}
        ></textarea>
        <button type="button" class="button primary" @click=${this.#take}>${t('resultsAdd')}</button>
      </div>
      <div class="results-news" role="status">${this.#receipt && receiptView(this.#receipt)}</div>`;
  }

  readonly #onInput = ({ inputType }: InputEvent): void => {
    if (inputType === 'insertFromPaste' || inputType === 'insertFromDrop') void this.#take();
  };

  readonly #take = async (): Promise<void> => {
    const box = this.querySelector('textarea');
    if (!box) return;
    // A paste has been taken already, and its news must outlast a press of the button.
    if (!box.value.trim()) {
      box.focus();
      return;
    }
    const text = box.value;
    box.value = '';
    try {
      this.#receipt = await takeIn(text, this.gameId, library);
    } catch {
      this.#receipt = 'failed';
    }
    // She needs the messages to see whose link was cut off, or to try again.
    if (this.#receipt === 'failed' || this.#receipt.cutOff) {
      box.value ||= text;
      box.select();
    }
    this.requestUpdate();
  };
}

customElements.define('maker-paste-box', PasteBox);
