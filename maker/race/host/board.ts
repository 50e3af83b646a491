// What the class sees on the projector. Only `ending` shows a word or a mark.
import type { HostState, Racer } from 'hangman-elements-server/client';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { styleMap } from 'lit/directives/style-map.js';
import { singleClick } from '../../controls.js';
import type { Game } from '../../game.js';
import { tally } from '../../homework/tally.js';
import { t as resultsText } from '../../homework/text.js';
import { hashOf } from '../../library/route.js';
import { t as libraryText } from '../../library/text.js';
import { qrCode } from '../../outputs/qr.js';
import { t as shareText } from '../../outputs/text.js';
import { language } from '../../text.js';
import { handInsOf, lanesOf, podiumOf, type Lane, type Place } from './standings.js';
import { t } from './text.js';

const HARDEST_WORDS = 5;
/** The golden angle, which keeps neighbours' colours apart. */
const HUE_STEP = 137.5;

type Remove = (racer: Racer) => unknown;

const nameOf = ({ team, members }: Lane): string =>
  team === undefined ? (members[0]?.name ?? '') : t('raceTeam', { number: team + 1 });

export function invitation(page: string, code: string): TemplateResult {
  const link = `${page}#${code}`;
  return html`<div class="race-invitation">
    ${qrCode(link, shareText('qrLabel'))}
    <div dir="ltr">
      <a class="race-link" href=${link} target="_blank">${page.replace(/^http:\/\//, '')}</a>
      <p class="race-code" translate="no">${code}</p>
    </div>
  </div>`;
}

function nameTag(racer: Racer, remove: Remove): TemplateResult {
  // A second click would land on the next name, which has moved into this one's place.
  return html`<span class="race-name ${racer.connected ? '' : 'away'}">
    <bdi>${racer.name}</bdi>
    <button aria-label=${t('raceRemove', { name: racer.name })} @click=${singleClick(() => remove(racer))}>×</button>
  </span>`;
}

export function lanes({ players, total, phase }: HostState, remove: Remove): TemplateResult {
  const draw = (lane: Lane, index: number): TemplateResult =>
    html`<li class=${lane.team === undefined ? 'race-lane' : 'race-lane team'} style=${styleMap({ '--hue': 240 + (lane.team ?? index) * HUE_STEP })}>
      ${lane.team === undefined ? nothing : html`<h3>${nameOf(lane)}</h3>`}
      <div class="race-members">${lane.members.map((racer) => nameTag(racer, remove))}</div>
      ${phase === 'lobby' ? nothing : html`<progress aria-label=${nameOf(lane)} max=${total} value=${lane.done}></progress>`}
    </li>`;
  return html`<ul class="race-lanes ${phase}">${repeat(lanesOf(players), ({ team, members }) => team ?? members[0]?.id, draw)}</ul>`;
}

const step = (lane: Place): TemplateResult =>
  html`<li value=${lane.place} style=${styleMap({ '--place': lane.place })}>
    <bdi>${nameOf(lane)}</bdi>
    <div><strong>${lane.place}</strong> ${lane.points.toLocaleString(language())}</div>
  </li>`;

export function ending({ players }: HostState, game: Game): TemplateResult {
  const handIns = handInsOf(players, '', game.id, 0);
  const hardest = tally(game, handIns, language()).mostMissed.slice(0, HARDEST_WORDS);
  const words = hardest.map(
    ({ row, missed, played }) =>
      html`<li><bdi lang=${game.wordsLang}>${row.text}</bdi> <small>${resultsText('resultsMissedBy', { missed, total: played })}</small></li>`,
  );
  return html`<div class="race-ending">
    <ol class="race-podium">${podiumOf(lanesOf(players)).map(step)}</ol>
    <div class="race-hardest stack">
      <h2>${resultsText('resultsMostMissed')}</h2>
      ${words.length ? html`<ol>${words}</ol>` : html`<p>${resultsText('resultsNoneMissed')}</p>`}
      <a href=${hashOf(game.id, 'results')}>${libraryText('handInsOfGame', { count: handIns.length })}</a>
    </div>
  </div>`;
}
