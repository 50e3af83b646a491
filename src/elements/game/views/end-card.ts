// What the game shows in place of the keyboard once a round is over.
import { html, nothing, type TemplateResult } from 'lit';
import type { GameState } from '../../../core/game/types.js';
import type { Totals } from '../../../core/scores/totals.js';
import type { Word } from '../../../core/word.js';
import type { Extra } from '../../extras/extra.js';
import { button, primaryButton } from '../../shared/controls.js';
import { part } from '../../shared/parts.js';
import type { Translate } from '../../text/translate.js';
import type { Connection } from '../controllers/connection.js';
import { describeEnd } from './notice.js';

const results = part('resultViews');

export interface Ending {
  readonly host: Element;
  readonly state: GameState;
  readonly connection: Connection;
  /** Whether the player has quit. */
  readonly isResting?: boolean;
  /** Absent where the page keeps its own count. */
  readonly totals?: Totals;
  readonly extras: readonly Extra[];
  readonly hasCopied: boolean;
  readonly again: () => void;
  readonly quit: () => void;
  readonly onCopied: () => void;
}

/** Only a session in this page knows the words' clues. */
export const missedWords = ({ session, playable }: Connection): readonly Word[] =>
  session?.missed ?? playable.state.results.filter(({ won }) => !won);

export const offersPractice = (connection: Connection): boolean =>
  connection.hasSummary && !!connection.playable.practise && missedWords(connection).length > 0;

export function describeSummary(connection: Connection | undefined, t: Translate): string {
  if (!connection?.hasSummary) return '';
  const { results } = connection.playable.state;
  return t('tally', { won: results.filter(({ won }) => won).length, played: results.length });
}

function againButton({ connection, isResting, again }: Ending, t: Translate): TemplateResult | typeof nothing {
  if (connection.session?.hasNext === false) return nothing;
  const isMidway = connection.isSeries && !connection.hasSummary;
  if (isResting) return primaryButton(t(isMidway ? 'stay' : 'again'), again, 'again');
  const label = html`<slot name="again">${t(isMidway ? 'next' : 'again')}</slot>`;
  return button(label, again, 'again', offersPractice(connection) ? undefined : 'primary');
}

function totalsLine({ connection, totals }: Ending, t: Translate): TemplateResult | typeof nothing {
  if (!totals || connection.isSeries) return nothing;
  const { played, won, streak, bestStreak: best } = totals;
  const tomorrow = connection.session?.hasNext ? '' : `${t('tomorrow')} `;
  return html`<p class="quiet" part="totals">${tomorrow}${t('tally', { won, played })} · ${t('streak', { streak, best })}</p>`;
}

/** Sends for the views of a series' or a day's result, where there will be one. */
export function resultsFor(connection: Connection | undefined): typeof results.value {
  return connection?.isSeries || connection?.session?.label?.day !== undefined ? results.value : undefined;
}

export function endCard(ending: Ending, t: Translate): TemplateResult {
  const { state, connection, isResting, extras, quit } = ending;
  const isHeld = !isResting && extras.some(({ holdsNext }) => holdsNext);
  const { summary, line, share } = (!isHeld && resultsFor(connection)?.(ending, t)) || {};
  const buttons = html`${isHeld ? nothing : againButton(ending, t)} ${share}`;
  if (isResting) {
    return html`<div class="card"><h2>${t('rest')}</h2>${line}<div class="row">${buttons}</div>${line && totalsLine(ending, t)}</div>`;
  }
  return html`<div class="card ${state.status}" part="end">
    ${state.status === 'playing' ? nothing : html`<h2><slot name="heading">${describeEnd(state, t)}</slot></h2><p>${t('answer', { word: state.answer ?? '' })}</p>`}
    ${state.note && state.answer ? html`<p part="note" dir="auto">${state.note}</p>` : nothing}
    ${extras.map((extra) => extra.ending?.())}
    <slot name="result"></slot>
    ${summary} ${line}
    <div class="row">${buttons} ${button(t('quit'), quit, 'quit')}</div>
    ${totalsLine(ending, t)}
  </div>`;
}
