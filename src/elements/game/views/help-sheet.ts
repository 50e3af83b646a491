import { html, nothing, type TemplateResult } from 'lit';
import type { GameState } from '../../../core/game/types.js';
import { checkbox, type Switch } from '../../shared/form-controls.js';
import { intoView } from '../../shared/into-view.js';
import type { Translate } from '../../text/translate.js';
import { promptOf } from './notice.js';

/** `pageKeys` is for WCAG 2.1.4: letter shortcuts that work without focus need an off switch. */
export function helpSheet(state: GameState | undefined, pageKeys: Switch | undefined, t: Translate): TemplateResult {
  return html`<div class="sheet" part="help" ${intoView()}>
    <p><b>${t('help')}</b></p>
    <p>${t(state?.activity ? promptOf(state) : 'rules')} ${state?.costs === 'guesses' ? t('rulesGuesses') : nothing}</p>
    ${pageKeys ? checkbox(t('pageKeys'), pageKeys) : nothing}
  </div>`;
}
