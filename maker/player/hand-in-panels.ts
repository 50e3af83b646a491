// What homework shows once there is something to hand in.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { HandIn } from '../homework/hand-in.js';
import './hand-in-card.js';
import { scoreOf } from '../homework/score.js';
import { describeHandIn, t } from './later-text.js';
import type { PupilGame } from './pupil-game.js';
import { SheetSender } from './sheet-sender.js';

export { loadLaterText } from './later-text.js';

type Panel = TemplateResult | typeof nothing;

export class HandInPanels {
  readonly #pupilGame: PupilGame;
  readonly #makerUrl?: string;
  readonly #onHandedIn: () => void;
  readonly sender: SheetSender;

  constructor(pupilGame: PupilGame, makerUrl: string | undefined, onChange: () => void, onHandedIn: () => void) {
    this.#pupilGame = pupilGame;
    this.#makerUrl = makerUrl;
    this.#onHandedIn = onHandedIn;
    this.sender = new SheetSender(pupilGame, onChange);
  }

  /** For the end screen. A better try takes the place of the old link, which she would otherwise send in its stead. */
  renderEnding(): Panel {
    const { session, newTry, isStored } = this.#pupilGame;
    if (!session.state.finished) return nothing;
    const handIn = this.#featured;
    if (!handIn) return this.#renderBetter('result');
    // The summary has the score of the try that just ended, so only that of an earlier one is told here.
    const isEarlier = !!newTry || session.state.practice;
    return html`<section slot="result" class="panel">
      <h2>${t('pupilHandIn')}</h2>
      <p><b>${isEarlier ? describeHandIn(handIn) : handIn.name}</b></p>
      ${this.#renderCard(handIn)}
      <p class="quiet">${t(isStored ? 'pupilHandInStays' : 'pupilNotKept')}</p>
      ${newTry ? html`<button class="button" @click=${this.#handInNewTry}>${t('pupilHandInAgain')}</button>` : nothing}
    </section>`;
  }

  /** For under the game. */
  renderOthers(): Panel {
    const { handIns, session } = this.#pupilGame;
    const others = handIns.filter((handIn) => handIn !== this.#featured).reverse();
    if (!others.length) return nothing;
    const folded = (handIn: HandIn): TemplateResult =>
      html`<details><summary>${describeHandIn(handIn)}</summary>${this.#renderCard(handIn)}</details>`;
    return html`${session.state.finished ? nothing : this.#renderBetter('')}
      <section class="panel hand-ins"><h2>${t('pupilHandIns')}</h2>${others.map((handIn) => keyed(handIn.id, folded(handIn)))}</section>`;
  }

  get #betterTry(): HandIn | undefined {
    return this.#pupilGame.record.better && this.#pupilGame.newTry;
  }

  get #featured(): HandIn | undefined {
    return this.#pupilGame.session.state.finished && !this.#betterTry ? this.#pupilGame.handIn : undefined;
  }

  readonly #handInNewTry = (): void => {
    this.#pupilGame.handInNewTry();
    this.#onHandedIn();
  };

  #renderBetter(slot: string): Panel {
    const better = this.#betterTry;
    if (!better) return nothing;
    return html`<section slot=${slot} class="panel">
      <p><b>${t('pupilHandInBetter', scoreOf(better))}</b></p>
      <button class="button primary" data-focus @click=${this.#handInNewTry}>${t('pupilHandInAgain')}</button>
    </section>`;
  }

  #renderCard(handIn: HandIn): TemplateResult {
    return html`<pupil-hand-in
      .handIn=${handIn}
      .makerUrl=${this.#makerUrl}
      .delivery=${this.sender.deliveryOf(handIn.id)}
      .onCopied=${(): void => this.#pupilGame.mark('copied', handIn.id)}
    ></pupil-hand-in>`;
  }
}
