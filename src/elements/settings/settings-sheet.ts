import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { DEFAULT_LIVES } from '../../core/game/round.js';
import type { WordSource } from '../../core/word.js';
import {
  categoryOptions,
  difficultyOptions,
  languageSelect,
  lengthOptions,
  numbersUpTo,
  type Options,
} from '../shared/choices.js';
import { checkbox, select } from '../shared/form-controls.js';
import { intoView } from '../shared/into-view.js';
import type { LanguageController } from '../text/language-controller.js';
import { textLocale, type Translate } from '../text/translate.js';
import type { SettingsController } from '../game/controllers/settings-controller.js';
import { toQuery, type RoundRequest } from '../game/requests.js';

export interface SettingsView {
  readonly settings: SettingsController;
  readonly language: LanguageController;
  /** Absent while it cannot be asked what it has. */
  readonly source?: WordSource;
  /** Takes the place of the round's fields while a large list is read. */
  readonly progress?: unknown;
  readonly ownList: unknown;
  readonly question: unknown;
}

const MOST_LIVES_OFFERED = 12;

function roundFields(round: RoundRequest, { settings, source }: SettingsView, t: Translate): unknown[] {
  const field = (name: 'lives' | 'wordLength' | 'category' | 'difficulty', options: Options, fallback: string = ''): unknown => {
    // The page's own value, such as "4-8", stays on offer.
    const own = name === 'lives' || name === 'wordLength' ? settings.attribute(name) : '';
    if (own && !options.some(([value]) => value === own)) options.push([own, own]);
    if (!options.length) return nothing;
    const offered: Options = fallback ? options : [['', t('any')], ...options];
    return select(t(name), offered, round[name] ?? fallback, (value) => settings.propose({ [name]: value }));
  };
  const query = source ? toQuery(round) : {};
  const lives: Options = numbersUpTo(MOST_LIVES_OFFERED).map((count) => [count, count]);
  return [
    field('lives', lives, String(DEFAULT_LIVES)),
    field('wordLength', lengthOptions(source, query)),
    field('category', categoryOptions(source, query)),
    field('difficulty', difficultyOptions(source, query, t)),
  ];
}

export function settingsSheet(view: SettingsView): TemplateResult {
  const { settings, language, source, ownList, question } = view;
  const { t, locale, inherited } = language;
  const { pending } = settings;
  const { round } = settings.requestWith(pending);
  const shownLocale = pending && 'lang' in pending ? textLocale(pending.lang ?? inherited) : locale;
  const clock = { isOn: !!round.timeLimit, set: (isOn: boolean): void => settings.propose({ timeLimit: isOn ? undefined : '' }) };
  // Finding the choices reads the whole list, so it is not done again on each key press.
  const inputs = [source, locale, settings.attribute('lives'), settings.attribute('wordLength'), JSON.stringify(round)];
  return html`<div class="sheet" part="settings" ${intoView()} role="group" aria-label=${t('settings')}>
    <div class="fields">
      ${languageSelect({ t, inherited, locale: shownLocale }, (lang) => settings.propose({ lang }))}
      ${round.daily ? nothing : (view.progress ?? guard(inputs, () => roundFields(round, view, t)))}
    </div>
    ${settings.attribute('timeLimit') ? checkbox(t('timeLimit'), clock) : nothing} ${question} ${ownList}
  </div>`;
}
