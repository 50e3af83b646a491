import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import type { GameState, Guess } from '../../../../core/game/types.js';
import { review, type ReviewedGuess } from '../../../../core/solver/review.js';
import { Job } from '../../../shared/job.js';
import { capital } from '../../../text/describe.js';
import { loading } from '../../shared/fields.js';
import type { ArcadeWords } from '../../shared/words.js';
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
  readonly #words: ArcadeWords;
  readonly #job: Job<[GameState], Review>;

  constructor(host: ReactiveElement, words: ArcadeWords) {
    this.#words = words;
    this.#job = new Job(host, {
      task: async ([end]: [GameState]): Promise<Review> => ({ end, guesses: review(await words.solver(), end) }),
    });
  }

  render(t: ArcadeTranslate, end: GameState): unknown {
    if (end.status === 'playing' || !end.guesses.length || !this.#words.hasComputer(end.locale)) return nothing;
    const { result } = this.#job;
    const guesses = result?.end === end ? result.guesses : undefined;
    const onToggle = (): void => {
      if (!guesses) void this.#job.run([end]);
    };
    return html`<details class="sheet review" part="review" @toggle=${onToggle}>
      <summary>${t('review')}</summary>
      ${guesses ? table(t, guesses, end.locale) : loading(t)}
    </details>`;
  }
}
