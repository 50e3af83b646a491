import { html, nothing, type TemplateResult } from 'lit';
import type { View } from './view.js';

/** The line above the word: how far the player is, the category and the hint. */
export function clues({ state, round: { session }, screen, t }: View): TemplateResult {
  const { showsHint = false } = screen.now;
  const { total, results = [] } = session?.series ?? {};
  const number = results.length + Number(state?.status === 'playing');
  const progress = state && (total ? t('progress', { number, total }) : session?.day !== undefined && t('daily'));
  return html`<div>
    <div class="row clues">
      ${progress ? html`<b part="progress">${progress}</b>` : nothing}
      ${state?.category ? html`<span class="chip" part="category" dir="auto">${state.category}</span>` : nothing}
      ${
        state?.hint
          ? html`<button type="button" class="chip" part="hint-button" aria-expanded=${showsHint} @click=${(): void => screen.set({ showsHint: !showsHint })}>${t('hint')}</button>`
          : nothing
      }
    </div>
    <div aria-live="polite">
      ${showsHint && state?.hint ? html`<p part="hint" class=${/\p{L}|\d/u.test(state.hint) ? '' : 'picture'} dir="auto">${state.hint}</p>` : nothing}
    </div>
  </div>`;
}
