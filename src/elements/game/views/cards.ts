// What the game shows in place of the keyboard while there is no round.
import { html, nothing, type TemplateResult } from 'lit';
import type { LoadProgress } from '../../../core/words/download.js';
import { primaryButton } from '../../shared/controls.js';
import type { Translate } from '../../text/translate.js';

const BYTES_WORTH_SHOWING = 100_000;

export function loadingCard(progress: LoadProgress | undefined, t: Translate): TemplateResult {
  const { loaded = 0, total } = progress ?? {};
  return html`<div class="card loading">
    <p>${t('loading')} ${loaded > BYTES_WORTH_SHOWING ? `${(loaded / 1e6).toFixed(1)} MB` : nothing}</p>
    <progress aria-label=${t('loading')} value=${total ? loaded / total : nothing}></progress>
  </div>`;
}

export function problemCard(problem: string, retry: () => void, t: Translate): TemplateResult {
  return html`<div class="card problem" part="error"><p>${problem}</p>${primaryButton(t('retry'), retry, 'retry')}</div>`;
}
