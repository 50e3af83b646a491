import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../../shared/controls.js';
import type { Hub } from '../hub.js';

const MODES = [
  ['play', 'M8 5v14l11-7z'],
  ['duel', 'M4 4l13 13m3-13L7 17m7 3 6-6M4 14l6 6'],
  ['campaign', 'M6 21V4m0 1h12l-3 4 3 4H6'],
  ['reader', 'M8.5 8.5a3.5 3.5 0 1 1 5.2 3c-1.1.7-1.7 1.3-1.7 2.7M12 18.5v.1'],
] as const;

/** Guessing the player's word needs a dictionary. */
const modesOf = ({ dictionary, computer }: Hub['host']): (typeof MODES)[number][] =>
  MODES.filter(([mode]) => mode !== 'reader' || (dictionary && !computer.failure));

export function menuScreen({ host, t, go, account }: Hub): TemplateResult {
  const { player, standing } = account;
  const tiles = modesOf(host).map(
    (
      [mode, path],
      index,
    ) => html`<button type="button" class="tile ${index ? '' : 'primary'}" part="mode" value=${mode} @click=${(): void => go(mode)}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>
      <b>${t(mode)}</b> <span>${t(`${mode}About`)}</span>
    </button>`,
  );
  const standingLine = player ? (standing?.wins === undefined ? '\u00a0' : t('wins', { count: standing.wins })) : t('guestNote');
  const accountButtons = player
    ? [button(t('myPage'), () => go('myPage')), button(t('signOut'), () => account.become(undefined))]
    : [button(t('signUp'), () => go('signUp')), button(t('signIn'), () => go('signIn'))];

  return html`<div class="welcome" part="greeting">
      <h2 tabindex="-1" data-focus>${player ? t('greeting', { name: player.name }) : t('title')}</h2>
      <p>${standingLine}</p>
      <div class="row">${accountButtons}</div>
    </div>
    ${standing?.keeps === false ? html`<p class="sheet" role="note">${t('notKept')}</p>` : nothing}
    <div class="tiles">${tiles}</div>
    <div class="row extras">${(['scores', 'help', 'settings'] as const).map((screen) => button(t(screen), () => go(screen)))}</div>`;
}

export function helpScreen({ host, t }: Hub): TemplateResult {
  return html`<div class="panel">
    <h2 tabindex="-1" data-focus>${t('help')}</h2>
    <p>${t('rules')}</p>
    ${modesOf(host).map(([mode]) => html`<div class="sheet"><b>${t(mode)}</b>${t(`${mode}About`)}</div>`)}
  </div>`;
}
