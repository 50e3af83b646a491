// What the game shows in place of the keyboard once a round is over.
import { html, nothing, type TemplateResult } from 'lit';
import type { GameState } from '../../../core/game/types.js';
import { shareLine } from '../../../core/modes/daily.js';
import type { Session } from '../../../core/modes/session.js';
import type { Totals } from '../../../core/scores/totals.js';
import { button, primaryButton } from '../../shared/controls.js';
import type { Translate } from '../../text/translate.js';

import { describeEnd } from './notice.js';
import { wordClue } from './word-picture.js';

export interface Ending {
  readonly state: GameState;
  readonly session?: Session;
  /** Absent where the page keeps its own count. */
  readonly totals?: Totals;
  readonly hasCopied: boolean;
  readonly again: () => void;
  readonly quit: () => void;
  readonly onCopied: () => void;
}

const isLessonOver = (session: Session | undefined): session is Session =>
  session?.mode.name === 'lesson' && session.state.finished;

export function describeSummary(session: Session | undefined, t: Translate): string {
  if (!isLessonOver(session)) return '';
  const { results } = session.state;
  return t('tally', { won: results.filter(({ won }) => won).length, played: results.length });
}

function summary(session: Session, { state, again }: Ending, t: Translate): TemplateResult {
  const words = session.missed.map(
    (word) => html`<li><b lang=${state.locale} dir="auto">${word.text}</b>${wordClue(word, t)}</li>`,
  );
  const practise = (): void => {
    session.practise();
    again();
  };
  return html`<div class="summary" part="summary">
    <h2>${describeSummary(session, t)}</h2>
    ${words.length ? html`<ul>${words}</ul>${primaryButton(t('practise'), practise, 'practise')}` : nothing}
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

function againButton({ session, again }: Ending, t: Translate): TemplateResult | typeof nothing {
  if (session?.hasNext === false) return nothing;
  const isMidway = session?.mode.name === 'lesson' && !session.state.finished;
  const comesSecond = isLessonOver(session) && session.missed.length > 0;
  return button(
    html`<slot name="again">${t(isMidway ? 'next' : 'again')}</slot>`,
    again,
    'again',
    comesSecond ? undefined : 'primary',
  );
}

function totalsLine({ session, totals }: Ending, t: Translate): TemplateResult | typeof nothing {
  if (!totals || session?.mode.name === 'lesson') return nothing;
  const { played, won, streak, bestStreak: best } = totals;
  const tomorrow = session?.hasNext ? '' : `${t('tomorrow')} `;
  return html`<p class="quiet" part="totals">${tomorrow}${t('tally', { won, played })} · ${t('streak', { streak, best })}</p>`;
}

export function endCard(ending: Ending, t: Translate): TemplateResult {
  const { state, session, quit } = ending;
  const day = session?.label?.day;
  const line = day === undefined ? undefined : shareLine(t('title'), day, state);
  return html`<div class="card ${state.status}" part="end">
    <h2><slot name="heading">${describeEnd(state, t)}</slot></h2>
    <p>${t('answer', { word: state.answer ?? '' })}</p>
    <slot name="result"></slot>
    ${isLessonOver(session) ? summary(session, ending, t) : nothing} ${line ? html`<p class="line" dir="auto">${line}</p>` : nothing}
    <div class="row">${againButton(ending, t)} ${line ? shareButton(line, ending, t) : nothing} ${button(t('quit'), quit, 'quit')}</div>
    ${totalsLine(ending, t)}
  </div>`;
}

/** After "Quit". */
export function restCard({ session, again }: Ending, t: Translate): TemplateResult {
  const onward = session?.hasNext === false ? html`<p>${t('tomorrow')}</p>` : primaryButton(t('again'), again, 'again');
  return html`<div class="card"><h2>${t('rest')}</h2>${onward}</div>`;
}
