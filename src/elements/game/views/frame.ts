import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { isWordList } from '../../../core/words/word-list.js';
import { isOn } from '../../shared/attribute-values.js';
import { iconButton } from '../../shared/controls.js';
import { describeError } from '../../text/describe-error.js';
import { card, describeProblem, describeSummary } from './cards.js';
import { clues } from './clues.js';
import { helpSheet } from './help-sheet.js';
import { announce, describeNotice } from './notice.js';
import { settingsSheet } from './settings-sheet.js';
import { solveField } from './solve-field.js';
import type { View } from './view.js';

const ICONS = {
  help: 'M8.5 8.5a3.5 3.5 0 1 1 5.2 3c-1.1.7-1.7 1.3-1.7 2.7M12 18.5v.1',
  settings: 'M4 7h16M4 17h16M9 4v6m6 4v6',
};

function spoken(view: View): string | undefined {
  const { state, screen, t } = view;
  if (screen.now.isResting) return t('rest');
  return describeProblem(view) ?? (state && `${announce(screen.now.notice, state, t)} ${describeSummary(view)}`);
}

/** The whole of `<hangman-game>`. With `isCustom`, the page's own panels take the place of the default ones. */
export function frame(view: View, isCustom: boolean): TemplateResult {
  const { host, state, isHosted, language, screen, round, ownList, t } = view;
  const { notice, sheet } = screen.now;
  const isPlaying = state?.status === 'playing';
  const hasControls = isOn(host.controls) && !isHosted;
  const shown = card(view);
  // Keyed, so that the same message twice is shown and spoken twice.
  const message = html`<p part="message" aria-hidden="true">
    ${keyed(notice, html`<span class=${notice?.outcome ?? ''}>${state && !shown ? describeNotice(notice, state, t) : nothing}</span>`)}
  </p>`;
  const toggle = (name: keyof typeof ICONS): TemplateResult =>
    iconButton(t(name), ICONS[name], () => screen.set({ sheet: sheet === name ? undefined : name }), sheet === name);
  const { source } = round.list;

  return html`<div class="game" role="group" aria-label=${t('title')} lang=${language.locale} dir=${language.dir} tabindex=${isCustom ? 0 : -1} data-waiting>
    ${
      isCustom
        ? html`${clues(view)}<slot></slot>${message}`
        : html`<div class="scene" part="scene">
          <hangman-health part="health" exportparts="picture,marker,lost"></hangman-health>
          <div>${clues(view)}<hangman-word exportparts="slot,hidden,found,given,missed,plain"></hangman-word>${message}</div>
        </div>`
    }
    <div class="stage">${isCustom ? nothing : html`<hangman-keyboard exportparts="key" class=${shown ? 'away' : ''}></hangman-keyboard>`}${shown}</div>
    <div class="tools">${keyed(isPlaying, solveField(host, isPlaying, t))} ${toggle('help')} ${hasControls ? toggle('settings') : nothing}</div>
    ${ownList.error ? html`<p class="sheet problem" role="alert">${describeError(ownList.error, t)}</p>` : nothing}
    ${sheet === 'help' ? helpSheet(view) : sheet && hasControls ? settingsSheet(view) : nothing}
    ${isWordList(source) && source.garbled ? html`<p class="quiet" role="note">${t('errorEncoding')}</p>` : nothing}
    <div class="spoken" role="status">${host.hasUpdated ? keyed(notice, html`<span>${spoken(view)}</span>`) : nothing}</div>
  </div>`;
}
