// What a game between teams shows around its board.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { TeamGame } from '../../../core/modes/team-game.js';
import { cssVariables } from '../../shared/css-variables.js';
import type { ArcadeTranslate } from '../text/types.js';
import { coloursOf } from './colours.js';

const isPlaying = ({ session }: TeamGame): boolean => session.state.round?.status === 'playing';

/** The characters in a name's longer line, where it may take two. */
const lineLength = (name: string): number => Math.max(name.length / 2, ...name.split(' ').map((word) => word.length));

export function standings(match: TeamGame, t: ArcadeTranslate): TemplateResult {
  const { teams } = match.setup;
  const { totals, turns, turn } = match.tally;
  const last = match.session.game && turns.at(-1);
  const colours = coloursOf(teams, t);
  const cards = teams.map((name, team) => {
    const hasTurn = isPlaying(match) && team === turn;
    const total = totals[team] ?? 0;
    const gain =
      last?.team === team && last.points ? html`<b class="gain" aria-hidden="true" dir="ltr">+${last.points}</b>` : nothing;
    return html`<li part="team ${hasTurn ? 'turn' : ''}" class=${colours[team] ?? ''} aria-current=${hasTurn}>
      <bdi class="name" ${cssVariables({ length: lineLength(name) })}>${name}</bdi>
      <b class="total" aria-hidden="true">${total}</b>
      <span class="spoken">${t('points', { count: total })}</span>
      ${keyed(total, gain)} ${hasTurn ? html`<b class="call">${t('teamTurn')}</b>` : nothing}
    </li>`;
  });
  return html`<ul class="teams" aria-label=${t('teamCount')} ${cssVariables({ teams: teams.length })}>${cards}</ul>`;
}

/** The board's panels, and the wording of its end card. */
export function boardContent(match: TeamGame, t: ArcadeTranslate): TemplateResult {
  const { round, finished } = match.session.state;
  const name = match.setup.teams[match.tally.turns.at(-1)?.team ?? 0] ?? '';
  const skipped = round?.lostBy === 'giving-up' && t('wordSkipped');
  const heading = round?.status === 'won' ? t('teamSolved', { name }) : skipped;
  return html`<hangman-word exportparts="slot,hidden,found,given,missed,plain"></hangman-word>
    <hangman-keyboard exportparts="key,unused,hit,miss" ${cssVariables({ keys: round?.keys.length ?? 1 })} ?hidden=${!isPlaying(match)}></hangman-keyboard>
    ${heading ? html`<span slot="heading">${heading}</span>` : nothing}
    <span slot="again">${t(finished ? 'seeWinner' : 'next')}</span>`;
}

/** What a screen reader adds to the board's own news: the last guess's points, and then whose turn it is, or all the totals. */
export function describeTurn(match: TeamGame, t: ArcadeTranslate): string {
  const { teams } = match.setup;
  const { totals, turns, turn } = match.tally;
  if (!match.session.game) return '';
  const last = turns.at(-1);
  const scored = last?.points ? t('teamScored', { count: last.points, name: teams[last.team] ?? '' }) : '';
  if (isPlaying(match)) return `${scored} ${t('turn', { name: teams[turn] ?? '' })}`;
  return `${scored} ${teams.map((name, team) => `${name}: ${t('points', { count: totals[team] ?? 0 })}.`).join(' ')}`;
}
