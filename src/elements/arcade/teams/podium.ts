import { html, type TemplateResult } from 'lit';
import type { TeamGame } from '../../../core/modes/team-game.js';
import { placesOf } from '../../../core/modes/teams.js';
import { cssVariables } from '../../shared/css-variables.js';
import type { ArcadeLanguage } from '../text/types.js';
import { coloursOf } from './colours.js';

const MEDALS = ['🏆', '🥈', '🥉'];
const CONFETTI = 120;

function describeWinners({ tally, setup }: TeamGame, { t, locale }: ArcadeLanguage): string {
  const names = placesOf(tally.totals).flatMap(({ team, rank }) => (rank === 1 ? (setup.teams[team] ?? []) : []));
  if (names.length === setup.teams.length) return t('allTie');
  const list = new Intl.ListFormat(locale).format(names);
  return names.length > 1 ? t('teamsTie', { names: list }) : t('teamWon', { name: list });
}

/** Spread without chance, so that it does not jump when the podium is drawn again. */
function piece(index: number): TemplateResult {
  const reach = Math.sqrt(index / CONFETTI);
  const variables = { side: Math.cos(index) * reach, lift: Math.abs(Math.sin(index)) * reach, tint: (index % 7) / 7 };
  return html`<i ${cssVariables(variables)}></i>`;
}

export function podium(match: TeamGame, language: ArcadeLanguage): TemplateResult {
  const { t } = language;
  const { teams } = match.setup;
  const colours = coloursOf(teams, t);
  const steps = placesOf(match.tally.totals).map(({ team, points, rank }, index) => {
    // The best stand in the middle, and the others to either side in turn.
    const order = index % 2 ? -index : index;
    return html`<li part="place" class=${colours[team] ?? ''} ${cssVariables({ rank, order })}>
      <span class="medal" aria-hidden="true">${MEDALS[rank - 1] ?? '👏'}</span>
      <bdi class="name">${teams[team]}</bdi>
      <span class="step"><b>${rank}</b> <span>${t('points', { count: points })}</span></span>
    </li>`;
  });
  return html`<h2 class="cheer" tabindex="-1" data-focus>${describeWinners(match, language)}</h2>
    <ol part="podium" ${cssVariables({ teams: teams.length })}>${steps}</ol>
    <div class="confetti" aria-hidden="true">${Array.from({ length: CONFETTI }, (_, index) => piece(index))}</div>`;
}
