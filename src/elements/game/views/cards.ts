// What the game shows in place of the keyboard.
import { html, nothing, type TemplateResult } from 'lit';
import type { GameState } from '../../core/game/types.js';
import type { LoadProgress } from '../../core/words/download.js';
import type { Translate } from '../text/translate.js';

export function primaryButton(part: string, label: unknown, action: () => void): TemplateResult {
  return html`<button type="button" class="primary" part=${part} @click=${action}>${label}</button>`;
}

export function loadingCard(progress: LoadProgress | undefined, t: Translate): TemplateResult {
  const share = progress?.total ? progress.loaded / progress.total : undefined;
  return html`<div class="card loading">
    <p>${t('loading')} ${progress && progress.loaded > 1e5 ? `${(progress.loaded / 1e6).toFixed(1)} MB` : nothing}</p>
    <progress aria-label=${t('loading')} value=${share ?? nothing}></progress>
  </div>`;
}

export function problemCard(message: string, t: Translate, retry: () => void): TemplateResult {
  return html`<div class="card problem" part="error"><p>${message}</p>${primaryButton('retry', t('retry'), retry)}</div>`;
}

export function restCard(t: Translate, again: () => void): TemplateResult {
  return html`<div class="card"><h2>${t('rest')}</h2>${primaryButton('again', t('again'), again)}</div>`;
}

export function endCard({ status, answer }: GameState, t: Translate, again: () => void, quit: () => void): TemplateResult {
  return html`<div class="card ${status}" part="end">
    <h2>${t(status === 'won' ? 'won' : 'lost')}</h2>
    <p>${t('answer', answer)}</p>
    <div class="row">
      ${primaryButton('again', t('again'), again)}
      <button type="button" part="quit" @click=${quit}>${t('quit')}</button>
    </div>
  </div>`;
}
