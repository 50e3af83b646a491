import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../../shared/controls.js';
import { waitingReason } from '../../text/format.js';
import type { ArcadeTranslate } from '../../text/types.js';
import type { AccountController } from '../account-controller.js';
import { modePicture, type MenuMode } from '../mode-pictures.js';
import type { Go } from '../navigation.js';
import type { StoreStatus } from '../store-status.js';

const EXTRAS = [
  ['scores', 'M7 4h10v6a5 5 0 0 1-10 0zm0 2H3q0 6 4 6m10-6h4q0 6-4 6m-5 3v5m-4 0h8'],
  ['help', 'M8.5 8.5a3.5 3.5 0 1 1 5.2 3c-1.1.7-1.7 1.3-1.7 2.7M12 18.5v.1'],
  ['settings', 'M4 8h16M4 16h16M9 5v6m6 2v6'],
] as const;

const modesOf = (hasReader: boolean): MenuMode[] => ['play', 'duel', 'campaign', ...(hasReader ? (['reader'] as const) : [])];

const describeMode = (t: ArcadeTranslate, mode: MenuMode): TemplateResult =>
  html`${modePicture(mode)} <b>${t(mode)}</b> <span>${t(`${mode}About`)}</span>`;

/** Says when scores are not kept, or not sent yet. */
function storeNotes(t: ArcadeTranslate, { opened, waiting }: StoreStatus): unknown[] {
  const notes = [
    opened?.keeps === false && t('notKept'),
    waiting?.count && `${t('waitingCount', { count: waiting.count })} ${t(waitingReason(waiting.cause))}`,
  ];
  return notes.filter(Boolean).map((note) => html`<p class="sheet" role="note">${note}</p>`);
}

export function menuScreen(
  t: ArcadeTranslate,
  go: Go,
  account: AccountController,
  status: StoreStatus,
  hasReader: boolean,
): TemplateResult {
  const { player, wins } = account;
  const tiles = modesOf(hasReader).map(
    (mode) =>
      html`<button type="button" class="mode ${mode}" part="mode" value=${mode} @click=${(): void => go(mode)}>${describeMode(t, mode)}</button>`,
  );
  const extras = EXTRAS.map(([screen, path]) =>
    button(html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>${t(screen)}`, () =>
      go(screen),
    ),
  );
  // A blank keeps the line's height until the store has answered.
  const winsLine = wins === undefined ? '\u00a0' : t('wins', { count: wins });
  const accountButtons = player
    ? [button(t('myPage'), () => go('myPage')), button(t('signOut'), () => account.become(undefined))]
    : [button(t('signUp'), () => go('signUp')), button(t('signIn'), () => go('signIn'))];

  return html`<div class="welcome" part="greeting">
      <h2 tabindex="-1" data-focus>${player ? t('greeting', { name: player.name }) : t('title')}</h2>
      <p>${player ? winsLine : t('guestNote')}</p>
      <div class="row">${accountButtons}</div>
    </div>
    ${storeNotes(t, status)}
    <div class="modes">${tiles}</div>
    <div class="row extras">${extras}</div>`;
}

/** Above every screen but the menu. `meter` takes the place of the player's name. */
export function menuBar(
  t: ArcadeTranslate,
  toMenu: () => void,
  { player, wins }: AccountController,
  meter?: unknown,
): TemplateResult {
  const standing = wins === undefined ? nothing : ` · ${t('wins', { count: wins })}`;
  const name = html`<p><b><bdi>${player?.name ?? t('guest')}</bdi></b>${standing}</p>`;
  return html`<div class="bar">${button(t('menu'), toMenu, 'menu')}${meter ?? name}</div>`;
}

export function helpScreen(t: ArcadeTranslate, hasReader: boolean): TemplateResult {
  return html`<div class="panel">
    <h2 tabindex="-1" data-focus>${t('help')}</h2>
    <p>${t('rules')}</p>
    ${modesOf(hasReader).map((mode) => html`<div class="mode ${mode}">${describeMode(t, mode)}</div>`)}
  </div>`;
}
