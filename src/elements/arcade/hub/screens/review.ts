import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import type { GameState, Guess } from '../../../../core/game/types.js';
import { review, type ReviewedGuess } from '../../../../core/solver/review.js';
import { capital } from '../../../text/describe.js';
import type { Dictionary } from '../../shared/dictionary.js';
import { loading } from '../../shared/placeholders.js';
import type { ArcadeTranslate } from '../../text/types.js';

interface Review {
  readonly end: GameState;
  readonly guesses: readonly ReviewedGuess[];
}

function table(t: ArcadeTranslate, guesses: readonly ReviewedGuess[], locale: string): TemplateResult {
  const cell = ({ text, outcome }: Pick<Guess, 'text' | 'outcome'>): TemplateResult => {
    const shown = text.length > 2 ? text : capital(text, locale);
    const said = t(outcome === 'miss' && text.length > 2 ? 'wrong' : outcome, { letter: shown, word: shown });
    return html`<td><span class="tried ${outcome}" role="img" aria-label=${said}>${shown} ${outcome === 'hit' ? '✓' : '✗'}</span></td>`;
  };
  return html`<p class="quiet">${t('reviewAbout')}</p>
    <table>
      <tr><td></td><th scope="col">${t('you')}</th><th scope="col">${t('computer')}</th></tr>
      ${guesses.map(({ guess, suggestion }, index) => html`<tr><th scope="row">${index + 1}</th>${cell(guess)}${cell(suggestion)}</tr>`)}
    </table>`;
}

/** Each guess of a round that is over beside the solver's, worked out when the player opens it. */
export class ReviewSheet {
  readonly #host: ReactiveElement;
  readonly #dictionary: Dictionary;
  #isOpen = false;
  #last?: Review;

  constructor(host: ReactiveElement, dictionary: Dictionary) {
    this.#host = host;
    this.#dictionary = dictionary;
  }

  render(t: ArcadeTranslate, end: GameState): unknown {
    if (end.status === 'playing') this.#isOpen = false;
    if (end.status === 'playing' || !end.guesses.length || !this.#dictionary.knows(end.locale)) return nothing;
    const onToggle = ({ target }: Event): void => {
      this.#isOpen = (target as HTMLDetailsElement).open;
      this.#host.requestUpdate();
    };
    return html`<details class="sheet review" part="review" @toggle=${onToggle}>
      <summary>${t('review')}</summary>
      ${this.#isOpen ? this.#renderRows(t, end) : nothing}
    </details>`;
  }

  #renderRows(t: ArcadeTranslate, end: GameState): TemplateResult {
    const solver = this.#dictionary.solver();
    if (!solver) return loading(t, this.#dictionary.share);
    if (this.#last?.end !== end) this.#last = { end, guesses: review(solver, end) };
    return table(t, this.#last.guesses, end.locale);
  }
}
