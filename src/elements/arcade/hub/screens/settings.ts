import { html, nothing, type TemplateResult } from 'lit';
import type { LocalStore } from '../../../../scores.js';
import { languageSelect, numbersUpTo, type Options } from '../../../shared/choices.js';
import { button, onFilePicked, select } from '../../../shared/controls.js';
import { fault } from '../../shared/fields.js';
import { storeProblem } from '../../text/format.js';
import type { ArcadeKey } from '../../text/types.js';
import { isLocal } from '../backup-controller.js';
import { ARCADE_LIVES } from '../classic-controller.js';
import type { Hub } from '../hub.js';

function backupSheet({ host, t, backup }: Hub, store: LocalStore): TemplateResult {
  return html`<div class="sheet">
    <b>${t('scores')}</b>
    <div class="row">
      ${button(t('exportJson'), () => backup.export(store, 'json'))} ${button(t('exportCsv'), () => backup.export(store, 'csv'))}
      ${button(t('importJson'), () => host.renderRoot.querySelector<HTMLElement>('[type=file]')?.click())}
    </div>
    <input type="file" accept=".json" hidden @change=${onFilePicked((file) => backup.import(store, file))} />
    <p class="delivery" role="status">${backup.isPending ? t('loading') : backup.value === undefined || backup.failure ? nothing : t('imported', { count: backup.value })}</p>
    ${fault(backup.failure && t(storeProblem(backup.failure.error)))}
  </div>`;
}

export function settingsScreen(hub: Hub): TemplateResult {
  const { host, t, preferences, account } = hub;
  const { language } = host;
  const named = (...keys: ArcadeKey[]): Options => keys.map((key) => [key, t(key)]);
  const picker = (name: 'lives' | 'picture' | 'keyboard', options: Options, fallback: string): TemplateResult =>
    select(t(name), options, preferences.chosen[name] ?? (preferences.attribute(name) || fallback), (value) =>
      preferences.choose(name, value),
    );
  const lives = [...new Set([...numbersUpTo(12), preferences.attribute('lives') || '1'])];
  const store = account.standing?.store;

  return html`<div class="panel">
    <h2 tabindex="-1" data-focus>${t('settings')}</h2>
    <div class="fields pairs">
      ${languageSelect(language, (locale) => preferences.choose('lang', locale))}
      ${picker(
        'lives',
        lives.map((count) => [count, count]),
        String(ARCADE_LIVES),
      )}
      ${picker('picture', named('gallows', 'flower', 'none'), 'gallows')} ${picker('keyboard', named('alphabet', 'typing'), 'alphabet')}
    </div>
    ${isLocal(store) ? backupSheet(hub, store) : nothing}
  </div>`;
}
