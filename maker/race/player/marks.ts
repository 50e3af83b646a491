import type { SessionResult } from 'hangman-elements';
import { html, nothing, type TemplateResult } from 'lit';
import { t } from './text.js';

function mark({ text, won, tries }: SessionResult): TemplateResult {
  const written = won ? undefined : tries.at(-1);
  return html`<li class=${won ? 'right' : 'wrong'}>
    <span role="img" aria-label=${t(won ? 'racerRight' : 'racerWrong')}>${won ? '✓' : '✗'}</span>
    <b dir="auto">${text}</b>${written ? html`<s dir="auto">${written}</s>` : nothing}
  </li>`;
}

/** Her own words once the race is over, each missed one with what she wrote. */
export function marks(results: readonly SessionResult[]): TemplateResult {
  const won = results.filter((result) => result.won).length;
  return html`<div class="panel">
    <h2 tabindex="-1">${t('racerOver')}</h2>
    ${results.length ? html`<p>${t('racerTally', { won, played: results.length })}</p><ol class="marks">${results.map(mark)}</ol>` : nothing}
  </div>`;
}
