import { html, nothing, type TemplateResult } from 'lit';
import type { ClassSheet } from '../game.js';
import { View } from '../view.js';
import { openSheet } from './send.js';
import { t } from './text.js';

/** The store itself gives up after 30 seconds. */
const SLOW_AFTER = 6000;

const NEWS = {
  checking: ['resultsSheetChecking', 'results-plain'],
  slow: ['resultsSheetSlow', 'results-plain'],
  ready: ['resultsSheetReady', 'results-good'],
  'old-script': ['resultsSheetOld', 'results-caution'],
  'wrong-class-code': ['resultsSheetWrongCode', 'results-caution'],
  'sheet-not-set-up': ['resultsSheetNotSetUp', 'results-caution'],
  unavailable: ['resultsSheetUnavailable', 'results-caution'],
} as const;

type State = keyof typeof NEWS;

function newsView(state: State): TemplateResult {
  const [key, tone] = NEWS[state];
  const steps = html`<ol>
    <li><a href="Code.gs.txt" target="_blank">${t('resultsSheetScript')}</a></li>
    <li>${t('resultsSheetStepCode')}</li>
    <li>${t('resultsSheetStepDeploy')}</li>
  </ol>`;
  return html`<div class=${tone}>
    <p>${t(key)}</p>
    ${state === 'old-script' ? steps : nothing}
  </div>`;
}

/** Asks the class sheet whether it would take homework, and says what to mend. */
class SheetCheck extends View {
  sheet?: ClassSheet;
  #state?: State;

  protected override render(): TemplateResult {
    return html`<h3>${t('resultsSheet')}</h3>
      <p class="results-soft">${t('resultsSheetHelp')}</p>
      <button type="button" class="button" @click=${this.#check}>${t('resultsSheetCheck')}</button>
      <div class="results-news" role="status">${this.#state && newsView(this.#state)}</div>`;
  }

  readonly #check = async (): Promise<void> => {
    if (!this.sheet || this.#state === 'checking' || this.#state === 'slow') return;
    this.#show('checking');
    const timer = setTimeout(() => this.#show('slow'), SLOW_AFTER);
    const state = await openSheet(this.sheet).checkHomework();
    clearTimeout(timer);
    this.#show(state);
  };

  #show(state: State): void {
    this.#state = state;
    this.requestUpdate();
  }
}

customElements.define('maker-sheet-check', SheetCheck);
