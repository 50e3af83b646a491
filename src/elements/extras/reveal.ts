import { html, nothing } from 'lit';
import { revealsLeft } from '../../core/game/reveals.js';
import { fire } from '../shared/events.js';
import type { Extra, Stage } from './extra.js';

/** `reveals`: a button that gives a stuck player a letter. */
export class Reveal implements Extra {
  readonly #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  clue(): unknown {
    const { host, state, session, connection, t } = this.#stage;
    const round = state();
    const allowed = Number(host.reveals);
    if (round?.status !== 'playing' || round.activity || !allowed || !connection()?.playable.revealLetter) return nothing;
    const count = revealsLeft(round, allowed, session()?.label?.opening);
    const ask = (): void => {
      if (count) fire(host, 'hangman-reveal', {});
    };
    // Not `disabled`, which would drop the focus to the page.
    return html`<button type="button" class="chip" part="reveal" aria-disabled=${!count} @click=${ask}>${t()('reveal', { count })}</button>`;
  }
}
