import { html, nothing, type TemplateResult } from 'lit';
import type { GameState } from '../../core/game/types.js';
import type { Translate } from '../text/translate.js';

/** `pageKeys` is the state of the typing switch, where the page has asked for `key-scope="page"`. */
export function helpSheet(
  state: GameState | undefined,
  pageKeys: boolean | undefined,
  t: Translate,
  setPageKeys: (on: boolean) => void,
): TemplateResult {
  const onChange = (event: Event): void => setPageKeys((event.target as HTMLInputElement).checked);
  return html`<div class="sheet" part="help">
    <p><b>${t('help')}</b></p>
    <p>${t('rules')} ${state?.costs === 'guesses' ? t('rulesGuesses') : nothing}</p>
    ${pageKeys === undefined ? nothing : html`<label class="check"><input type="checkbox" .checked=${pageKeys} @change=${onChange} />${t('pageKeys')}</label>`}
  </div>`;
}
