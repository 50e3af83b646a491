import { html, nothing, type TemplateResult } from 'lit';
import type { GameState } from '../../../core/game/types.js';
import type { Hints } from '../../shared/word-attributes.js';
import type { Translate } from '../../text/translate.js';
import type { Connection } from '../controllers/connection.js';
import { wordClue } from './word-picture.js';

export interface Clues {
  readonly state?: GameState;
  readonly connection?: Connection;
  readonly hints: Hints;
  /** Whether the player has asked for the hint. */
  readonly showsHint: boolean;
  readonly toggleHint: () => void;
  readonly extras: unknown;
}

function describeProgress({ playable, session, isSeries }: Connection, t: Translate): string | undefined {
  const { number, total } = playable.state;
  if (session?.label?.day !== undefined) return t('daily');
  return isSeries && total ? t('progress', { number, total }) : undefined;
}

/** What stands above the word: how far the player is, the category, and the hint with its picture. A round's end shows those. */
export function clues({ state, connection, hints, showsHint, toggleHint, extras }: Clues, t: Translate): TemplateResult {
  const progress = state && connection && describeProgress(connection, t);
  const clue = state && wordClue(state, t);
  const isPlaying = state?.status === 'playing';
  const hasButton = clue && isPlaying && hints === 'button';
  const isOpen = !isPlaying || hints === 'shown' || (hasButton && showsHint);
  return html`<div>
    <div class="row clues">
      ${progress ? html`<b part="progress">${progress}</b>` : nothing}
      ${state?.category ? html`<span class="chip" part="category" dir="auto">${state.category}</span>` : nothing}
      ${hasButton ? html`<button type="button" class="chip" part="hint-button" aria-expanded=${showsHint} @click=${toggleHint}>${t('hint')}</button>` : nothing}
      ${extras}
    </div>
    <div class="clue" aria-live="polite">${isOpen ? clue : nothing}</div>
  </div>`;
}
