import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { DEFAULT_LIVES } from '../../../core/game/round.js';
import {
  categoryOptions,
  difficultyOptions,
  languageSelect,
  lengthOptions,
  numbersUpTo,
  type Options,
} from '../../shared/choices.js';
import { button, onFilePicked, select } from '../../shared/controls.js';
import { toQuery } from '../requests.js';
import type { View } from './view.js';

function roundFields({ host, request, round, settings, t }: View): unknown[] {
  const { source } = round.list;
  const field = (name: 'lives' | 'wordLength' | 'category' | 'difficulty', options: Options, fallback: string = ''): unknown => {
    const current = request.round[name] ?? fallback;
    // The page's own value, such as "4-8", stays on offer.
    const own = name === 'lives' || name === 'wordLength' ? String(host[name] ?? '') : '';
    if (own && !options.some(([value]) => value === own)) options.push([own, own]);
    if (!options.length) return nothing;
    return select(t(name), fallback ? options : [['', t('any')], ...options], current, (value) => settings.choose(name, value));
  };
  // A wrong attribute would fail the query here too.
  const canAsk = round.error?.code === 'invalid-option' ? undefined : source;
  const query = canAsk && round.session ? toQuery(request.round) : {};
  return [
    field(
      'lives',
      numbersUpTo(12).map((lives) => [lives, lives]),
      String(DEFAULT_LIVES),
    ),
    field('wordLength', lengthOptions(canAsk, query)),
    field('category', categoryOptions(canAsk, query)),
    field('difficulty', difficultyOptions(canAsk, query, t)),
  ];
}

function ownListFields({ host, ownList, settings, t }: View): TemplateResult {
  const find = (selector: string): HTMLInputElement | null => host.renderRoot.querySelector(selector);
  return html`<label>${t('ownList')}<textarea rows="3" dir="auto"></textarea></label>
    <input type="file" hidden @change=${onFilePicked((file) => void ownList.take(file))} />
    <div class="row">
      ${button(t('useList'), () => void ownList.take(find('textarea')?.value))} ${button(t('chooseFile'), () => find('[type=file]')?.click())}
      ${settings.values.list ? button(t('resetList'), () => settings.choose('list', undefined)) : nothing}
    </div>`;
}

export function settingsSheet(view: View): TemplateResult {
  const { host, request, round, settings, language, ownList, t } = view;
  // Finding the choices reads the whole list, so it is not done again on each key press.
  const inputs = [
    round.list.source,
    round.session,
    round.error,
    language.locale,
    host.lives,
    host.wordLength,
    ...(Object.values(request.round) as unknown[]),
  ];
  return html`<div class="sheet" part="settings" role="group" aria-label=${t('settings')}>
    <div class="fields">
      ${languageSelect(language, (locale) => settings.choose('lang', locale))}
      ${request.round.daily ? nothing : guard(inputs, () => roundFields(view))}
    </div>
    ${ownList.isOffered ? ownListFields(view) : nothing}
  </div>`;
}
