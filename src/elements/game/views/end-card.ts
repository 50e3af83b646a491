// What the game shows in place of the keyboard once a round is over.
import { html, nothing, type TemplateResult } from 'lit';
import type { GameState } from '../../../core/game/types.js';
import { shareLine } from '../../../core/modes/daily.js';
import type { Totals } from '../../../core/scores/totals.js';
import type { Word } from '../../../core/word.js';
import { button, primaryButton } from '../../shared/controls.js';
import type { Translate } from '../../text/translate.js';
import type { Connection } from '../controllers/connection.js';
import { describeEnd } from './notice.js';
import { wordClue } from './word-picture.js';

export interface Ending {
  readonly state: GameState;
  readonly connection: Connection;
  /** Whether the player has quit. */
  readonly isResting?: boolean;
  /** Absent where the page keeps its own count. */
  readonly totals?: Totals;
  readonly hasCopied: boolean;
  readonly again: () => void;
  readonly quit: () => void;
  readonly onCopied: () => void;
}

/** Only a session in this page knows the words' clues. */
const missedWords = ({ session, playable }: Connection): readonly Word[] =>
  session?.missed ?? playable.state.results.filter(({ won }) => !won);

const offersPractice = (connection: Connection): boolean =>
  connection.hasSummary && !!connection.playable.practise && missedWords(connection).length > 0;

export function describeSummary(connection: Connection | undefined, t: Translate): string {
  if (!connection?.hasSummary) return '';
  const { results } = connection.playable.state;
  return t('tally', { won: results.filter(({ won }) => won).length, played: results.length });
}

function summary({ state, connection, again }: Ending, t: Translate): TemplateResult {
  const words = missedWords(connection).map(
    (word) => html`<li><b lang=${state.locale} dir="auto">${word.text}</b>${wordClue(word, t)}</li>`,
  );
  const practise = (): void => connection.send(() => connection.playable.practise?.(), again);
  return html`<div class="summary" part="summary">
    <h2>${describeSummary(connection, t)}</h2>
    ${words.length ? html`<p id="missed" class="quiet">${t('missedWords')}</p><ul aria-labelledby="missed">${words}</ul>` : nothing}
    ${offersPractice(connection) ? primaryButton(t('practise'), practise, 'practise') : nothing}
  </div>`;
}

function shareButton(line: string, { hasCopied, onCopied }: Ending, t: Translate): TemplateResult {
  const copy = async ({ target }: Event): Promise<void> => {
    const shown = (target as Element).closest('.card')?.querySelector('.line');
    try {
      await navigator.clipboard.writeText(line);
      onCopied();
    } catch {
      // Where the clipboard is closed, the line is selected for the player to copy.
      if (shown) getSelection()?.selectAllChildren(shown);
    }
  };
  return html`<button type="button" class="primary" part="share" @click=${copy}>${t(hasCopied ? 'copied' : 'share')}</button>`;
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

export function endCard(ending: Ending, t: Translate): TemplateResult {
  const { state, connection, isResting, quit } = ending;
  const day = connection.session?.label?.day;
  const line = day === undefined ? undefined : shareLine(t('title'), day, state);
  const shown = line ? html`<p class="line" dir="auto">${line}</p>` : nothing;
  const buttons = html`${againButton(ending, t)} ${line ? shareButton(line, ending, t) : nothing}`;
  if (isResting) {
    return html`<div class="card"><h2>${t('rest')}</h2>${shown}<div class="row">${buttons}</div>${line && totalsLine(ending, t)}</div>`;
  }
  return html`<div class="card ${state.status}" part="end">
    ${state.status === 'playing' ? nothing : html`<h2><slot name="heading">${describeEnd(state, t)}</slot></h2><p>${t('answer', { word: state.answer ?? '' })}</p>`}
    <slot name="result"></slot>
    ${connection.hasSummary ? summary(ending, t) : nothing} ${shown}
    <div class="row">${buttons} ${button(t('quit'), quit, 'quit')}</div>
    ${totalsLine(ending, t)}
  </div>`;
}
