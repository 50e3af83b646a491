// The only part of a race that the maker starts with.
import { html, nothing, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import type { Game } from '../../game.js';
import { t } from '../../library/text.js';
import { forPupils } from '../../rules.js';
import { t as hostText } from './text.js';

let loading: Promise<unknown> | undefined;

export function raceTab(draft: Game): TemplateResult {
  const game = forPupils(draft);
  if (!game) return html`<p class="library-empty">${t('classNeedsWords')}</p>`;
  loading ??= import('./race.js').then(
    () => nothing,
    () => html`<p class="problem" role="alert">${hostText('raceOffline')}</p>`,
  );
  return html`${until(loading)}<maker-race .game=${game}></maker-race>`;
}
