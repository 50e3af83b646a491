import { html, nothing, type TemplateResult } from 'lit';
import type { GameState, Guess } from '../../../../core/game/types.js';
import { review } from '../../../../core/solver/review.js';
import { capital } from '../../../text/describe.js';
import { loading } from '../../shared/fields.js';
import type { Hub } from '../hub.js';

/** Each guess of a round that is over beside the solver's, worked out when the player opens it. */
export function reviewSheet({ host, t, classic }: Hub, end: GameState): TemplateResult | typeof nothing {
  if (end.status === 'playing' || !end.guesses.length || !host.computer.suits(end.locale)) return nothing;
  const onToggle = (): void => void classic.review.follow([end], async () => review(await host.computer.solver(), end));
  const cell = ({ text, outcome }: Pick<Guess, 'text' | 'outcome'>): TemplateResult => {
    const shown = text.length > 2 ? text : capital(text, end.locale);
    const said = t(outcome === 'miss' && text.length > 2 ? 'wrong' : outcome, { letter: shown, word: shown });
    return html`<td><span class="tried ${outcome}" role="img" aria-label=${said}>${shown} ${outcome === 'hit' ? '✓' : '✗'}</span></td>`;
  };
  const rows = classic.review.value?.map(
    ({ guess, suggestion }, index) => html`<tr><th scope="row">${index + 1}</th>${cell(guess)}${cell(suggestion)}</tr>`,
  );
  return html`<details class="sheet review" part="review" @toggle=${onToggle}>
    <summary>${t('review')}</summary>
    ${rows ? html`<table><tr><td></td><th scope="col">${t('you')}</th><th scope="col">${t('computer')}</th></tr>${rows}</table>` : loading(t)}
  </details>`;
}
