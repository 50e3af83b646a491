import { html, nothing, type TemplateResult } from 'lit';
import type { GameState } from '../../../core/game/types.js';
import type { Session } from '../../../core/modes/session.js';
import type { Translate } from '../../text/translate.js';

export interface Clues {
  readonly state?: GameState;
  readonly session?: Session;
  readonly showsHint: boolean;
  readonly toggleHint: () => void;
}

function describeProgress({ mode, state: { number, total = 0 } }: Session, t: Translate): string | undefined {
  if (mode === 'daily') return t('daily');
  return mode === 'lesson' ? t('progress', { number, total }) : undefined;
}

/** The line above the word: how far the player is, the category and the hint. */
export function clues({ state, session, showsHint, toggleHint }: Clues, t: Translate): TemplateResult {
  const progress = state && session && describeProgress(session, t);
  const isOpen = showsHint || state?.status !== 'playing';
  return html`<div>
    <div class="row clues">
      ${progress ? html`<b part="progress">${progress}</b>` : nothing}
      ${state?.category ? html`<span class="chip" part="category" dir="auto">${state.category}</span>` : nothing}
      ${
        state?.hint && state.status === 'playing'
          ? html`<button type="button" class="chip" part="hint-button" aria-expanded=${isOpen} @click=${toggleHint}>${t('hint')}</button>`
          : nothing
      }
    </div>
    <div aria-live="polite">
      ${isOpen && state?.hint ? html`<p part="hint" class=${/\p{L}|\d/u.test(state.hint) ? '' : 'picture'} dir="auto">${state.hint}</p>` : nothing}
    </div>
  </div>`;
}
