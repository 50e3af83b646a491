import { html, nothing, type TemplateResult } from 'lit';
import type { GameState } from '../../../core/game/types.js';
import type { GameParts } from '../../settings/panel.js';
import { keyword } from '../../shared/attribute-values.js';
import { checkbox, type Switch } from '../../shared/form-controls.js';
import { intoView } from '../../shared/into-view.js';
import type { GameAttributes } from '../game-attributes.js';
import { promptOf } from './notice.js';

export function helpSheet(host: GameAttributes, { settings, language: { t } }: GameParts, state?: GameState): TemplateResult {
  // For WCAG 2.1.4: letter shortcuts that work without focus need an off switch.
  const pageKeys: Switch = {
    isOn: !settings.values.pageKeys,
    set: (isOn: boolean): void => settings.choose({ pageKeys: isOn ? undefined : 'off' }),
  };
  return html`<div class="sheet" part="help" ${intoView()}>
    <p><b>${t('help')}</b></p>
    <p>${t(state?.activity ? promptOf(state) : 'rules')} ${state?.costs === 'guesses' ? t('rulesGuesses') : nothing}</p>
    ${keyword(host.keyScope) === 'page' ? checkbox(t('pageKeys'), pageKeys) : nothing}
  </div>`;
}
