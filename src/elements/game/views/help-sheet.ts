import { html, nothing, type TemplateResult } from 'lit';
import { keyword } from '../../shared/attribute-values.js';
import type { View } from './view.js';

export function helpSheet({ host, state, settings, t }: View): TemplateResult {
  // WCAG 2.1.4: letter shortcuts that work without focus need an off switch.
  const isOn = !settings.values.pageKeys;
  const pageKeys = html`<label class="check">
    <input type="checkbox" .checked=${isOn} @change=${(): void => settings.choose('pageKeys', isOn ? 'off' : undefined)} />${t('pageKeys')}
  </label>`;
  return html`<div class="sheet" part="help">
    <p><b>${t('help')}</b></p>
    <p>${t('rules')} ${state?.costs === 'guesses' ? t('rulesGuesses') : nothing}</p>
    ${keyword(host.keyScope) === 'page' ? pageKeys : nothing}
  </div>`;
}
