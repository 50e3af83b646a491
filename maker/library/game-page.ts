// The tabs of one game.
import 'hangman-elements/arcade';
import { html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { until } from 'lit/directives/until.js';
import '../assignments/assignment-bar.js';
import '../editor/editor.js';
import type { Game } from '../game.js';
import '../homework/results.js';
import '../outputs/share.js';
import { paint } from '../player/colours.js';
import { raceTab } from '../race/host/tab.js';
import { forPupils, lookOf, sessionOptions, wordsOf } from '../rules.js';
import { language, loadLanguage } from '../text.js';
import type { Draft } from './draft.js';
import { openForm } from './open-form.js';
import { hashOf, isProjected, type Tab } from './route.js';
import { library } from './store.js';
import { t } from './text.js';

const TAB_NAMES = { edit: 'tabEdit', results: 'tabResults', class: 'tabClass', race: 'tabRace' } as const;

/** The editor shows a change at once, so `live` puts back one that was not taken. */
const editTab = (game: Game): TemplateResult =>
  html`<maker-editor .game=${live(game)}></maker-editor><maker-share .game=${game}></maker-share>`;

function classTab(draft: Game): TemplateResult {
  const game = forPupils(draft);
  if (!game) return html`<p class="library-empty">${t('classNeedsWords')}</p>`;
  const { activity, capitals, lives, timeLimit, accents } = sessionOptions(game);
  const { picture, hints, reveals, speak, sounds } = lookOf(game);
  return html`<div class="class-board" ${ref((board) => board && paint(board as HTMLElement, game))}>
    <hangman-teams
      key-scope="page"
      storage-key="maker-${game.id}"
      lang=${game.lang || language()}
      words-lang=${game.wordsLang}
      .words=${wordsOf(game)}
      .rounds=${game.rounds}
      .activity=${activity}
      .capitals=${capitals}
      .lives=${lives}
      .timeLimit=${timeLimit}
      .accents=${accents}
      .picture=${picture}
      .hints=${hints}
      .reveals=${reveals}
      .speak=${speak}
      .sounds=${sounds}
    ></hangman-teams>
  </div>`;
}

const TABS: Record<Tab, (game: Game) => TemplateResult> = {
  edit: editTab,
  results: (game) => html`<maker-results .game=${game}></maker-results>`,
  class: classTab,
  race: raceTab,
};

function missingGame(id: string): TemplateResult {
  const waiting = library.handIns(id).then(({ length: count }) => (count ? t('handInsWaiting', { count }) : ''));
  return html`<section class="step stack">
    <p><strong>${until(waiting)}</strong> ${t('gameMissingHow')}</p>
    ${openForm()}
  </section>`;
}

export function gamePage(draft: Draft, current: Tab): TemplateResult {
  if (!draft.game) return missingGame(draft.id);
  // The preview and the class game are in the game's language, and redraw when its text arrives.
  void loadLanguage(draft.game.lang);
  // A game that is not stored has no address yet. Its tabs still show, or her first key would push the page down.
  const link = (tab: Tab): TemplateResult =>
    html`<a href=${ifDefined(draft.isUntouched ? undefined : hashOf(draft.id, tab))} aria-current=${tab === current}>${t(TAB_NAMES[tab])}</a>`;
  const lead = html`<p class="lead">${t('makerLead')} <a href="#challenge">${t('challengeFriend')}</a></p>`;
  return html`<nav class="tabs game-tabs" aria-label=${t('gamePages')}>${(Object.keys(TABS) as Tab[]).map(link)}</nav>
    ${draft.isNew && current === 'edit' ? lead : nothing}
    ${isProjected(current) ? nothing : html`<maker-assignment-bar .draft=${draft} .tab=${current}></maker-assignment-bar>`}
    ${TABS[current](draft.game)}`;
}
