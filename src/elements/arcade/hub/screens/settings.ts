import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import type { LocalStore, ScoreStore } from '../../../../scores.js';
import { PICTURES } from '../../../health/scenes/names.js';
import { languageSelect, numbersUpTo, type Options } from '../../../shared/choices.js';
import { button } from '../../../shared/controls.js';
import { checkbox, onFilePicked, select } from '../../../shared/form-controls.js';
import type { LanguageController } from '../../../text/language-controller.js';
import { fault } from '../../shared/fields.js';
import { storeProblem } from '../../text/format.js';
import type { ArcadeKey, ArcadeText, ArcadeTranslate } from '../../text/types.js';
import { isLocal, type BackupController } from '../backup-controller.js';
import type { ArcadePreferences } from '../preferences.js';

const MOST_LIVES_OFFERED = 12;

function backupSheet(t: ArcadeTranslate, backup: BackupController, store: LocalStore): TemplateResult {
  const { result, failure, isPending } = backup;
  const picker = createRef<HTMLInputElement>();
  const imported = result === undefined ? nothing : t('imported', { count: result });
  return html`<div class="sheet">
    <b>${t('scores')}</b>
    <div class="row">
      ${button(t('exportJson'), () => backup.export(store, 'json'))} ${button(t('exportCsv'), () => backup.export(store, 'csv'))}
      ${button(t('importJson'), () => picker.value?.click())}
    </div>
    <input type="file" accept=".json" hidden ${ref(picker)} @change=${onFilePicked((file) => backup.import(store, file))} />
    ${isPending ? html`<progress aria-label=${t('loading')} value=${backup.share ?? nothing}></progress>` : nothing}
    <p class="delivery" role="status">${isPending ? t('loading') : imported}</p>
    ${fault(failure && t(storeProblem(failure.error)))}
  </div>`;
}

interface Offer {
  readonly store?: ScoreStore;
  readonly lives: number;
  /** Hides the choices of lives and time limit, so that scores in a shared table compare fairly. */
  readonly sharesScores: boolean;
}

export function settingsScreen(
  language: LanguageController<ArcadeText>,
  preferences: ArcadePreferences,
  backup: BackupController,
  { store, lives, sharesScores }: Offer,
): TemplateResult {
  const { t } = language;
  const named = (...keys: ArcadeKey[]): Options => keys.map((key) => [key, t(key)]);
  const picker = (name: 'lives' | 'picture' | 'keyboard', options: Options, fallback: string): TemplateResult =>
    select(t(name), options, preferences.chosen[name] ?? (preferences.attribute(name) || fallback), (value) =>
      preferences.choose({ [name]: value }),
    );
  const counts = new Set([...numbersUpTo(MOST_LIVES_OFFERED), preferences.attribute('lives') || '1']);
  const livesOptions: Options = [...counts].map((count) => [count, count]);
  const clock = {
    isOn: !preferences.chosen.timeLimit,
    set: (isOn: boolean): void => preferences.choose({ timeLimit: isOn ? undefined : 'off' }),
  };

  return html`<div class="panel">
    <h2 tabindex="-1" data-focus>${t('settings')}</h2>
    <div class="fields pairs">
      ${languageSelect(language, (lang) => preferences.choose({ lang }))}
      ${sharesScores ? nothing : picker('lives', livesOptions, String(lives))}
      ${picker('picture', named(...PICTURES), 'gallows')} ${picker('keyboard', named('alphabet', 'typing'), 'alphabet')}
    </div>
    ${preferences.attribute('timeLimit') && !sharesScores ? checkbox(t('timeLimit'), clock) : nothing}
    ${isLocal(store) ? backupSheet(t, backup, store) : nothing}
  </div>`;
}
