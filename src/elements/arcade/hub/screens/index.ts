import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { ModeElement } from '../../shared/mode-element.js';
import type { Hub, ScreenName } from '../hub.js';
import { accountScreen } from './account.js';
import { playScreen, roundScreen } from './classic.js';
import { helpScreen, menuScreen } from './menu.js';
import { readerScreen } from './reader.js';
import { settingsScreen } from './settings.js';

/** Hands the arcade's words, look and store on to a tag inside it. */
function inherit({ host }: Hub): unknown {
  const { store, sheet, classCode, storageKey, keyScope, keyOptions, look } = host;
  const shared = { store, sheet, classCode, storageKey, keyScope, picture: look.picture, keyboard: look.keyboard };
  const words = {
    source: host.list.value,
    dictionary: host.computer.value,
    wordsLang: keyOptions.locale,
    alphabet: keyOptions.alphabet,
  } satisfies Partial<ModeElement>;
  return ref((element) => element && Object.assign(element, shared, words));
}

function scoresScreen({ host, t, account }: Hub, screen: 'scores' | 'myPage'): TemplateResult {
  const player = screen === 'myPage' ? account.player : undefined;
  return html`<h2 tabindex="-1" data-focus><bdi>${player?.name ?? t('scores')}</bdi></h2>
    <hangman-scoreboard
      .store=${host.store}
      .sheet=${host.sheet}
      .classCode=${host.classCode}
      .storageKey=${host.storageKey}
      .tableLength=${host.tableLength}
      .tables=${player ? '' : undefined}
      .player=${player}
    ></hangman-scoreboard>`;
}

export function renderScreen(hub: Hub, screen: ScreenName): unknown {
  const { host, account, classic } = hub;
  const player = account.player ?? classic.guestName;
  switch (screen) {
    case 'menu':
      return menuScreen(hub);
    case 'help':
      return helpScreen(hub);
    case 'settings':
      return settingsScreen(hub);
    case 'signUp':
    case 'signIn':
      return accountScreen(hub, screen);
    case 'scores':
    case 'myPage':
      return scoresScreen(hub, screen);
    case 'play':
      return host.withWords((source) => playScreen(hub, source));
    case 'round':
      return host.withWords((source) => roundScreen(hub, source));
    case 'reader':
      return readerScreen(hub);
    case 'duel':
      return host.withWords(() => html`<hangman-duel data-focus ${inherit(hub)} .players=${[player]}></hangman-duel>`);
    case 'campaign':
      return host.withWords(
        () => html`<hangman-campaign data-focus ${inherit(hub)} .player=${player} .campaign=${host.campaign}></hangman-campaign>`,
      );
  }
}
