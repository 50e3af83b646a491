// What the game shows in place of the keyboard.
import { html, nothing, type TemplateResult } from 'lit';
import type { GameState } from '../../../core/game/types.js';
import { shareLine } from '../../../core/modes/daily.js';
import type { Session } from '../../../core/modes/session.js';
import { button, primaryButton } from '../../shared/controls.js';
import { fire } from '../../shared/events.js';
import { describeError } from '../../text/describe-error.js';
import { describeQuery } from '../requests.js';
import type { View } from './view.js';

export function describeProblem({ round, request, t }: View): string | undefined {
  return round.error ? describeError(round.error, t, describeQuery(request.round)) : round.slow ? t('slow') : undefined;
}

export function describeSummary({ round: { session }, t }: View): string {
  const results = session?.isFinished ? session.series?.results : undefined;
  return results ? t('tally', { won: results.filter(({ won }) => won).length, played: results.length }) : '';
}

function playAgain({ host, isHosted, round }: View): void {
  fire(host, 'hangman-again', {});
  if (!isHosted) void round.start();
}

function loadingCard({ round, t }: View): TemplateResult {
  const { loaded = 0, total } = round.list.progress ?? {};
  return html`<div class="card loading">
    <p>${t('loading')} ${loaded > 1e5 ? `${(loaded / 1e6).toFixed(1)} MB` : nothing}</p>
    <progress aria-label=${t('loading')} value=${total ? loaded / total : nothing}></progress>
  </div>`;
}

function summary(view: View, session: Session): TemplateResult {
  const { missed } = session;
  const practise = (): void => {
    session.practise();
    playAgain(view);
  };
  return html`<div class="summary" part="summary">
    <h2>${describeSummary(view)}</h2>
    ${
      missed.length
        ? html`<ul class="row" lang=${view.state?.locale}>${missed.map(({ text }) => html`<li class="chip" dir="auto">${text}</li>`)}</ul>
          ${primaryButton(view.t('practise'), practise, 'practise')}`
        : nothing
    }
  </div>`;
}

function endCard(view: View, state: GameState): TemplateResult {
  const { host, round, screen, memory, t } = view;
  const { session } = round;
  const { played, won, streak, bestStreak } = memory.data.totals;
  const quit = (): void => {
    screen.set({ isResting: true });
    fire(host, 'hangman-quit', {});
  };
  const line = session?.day === undefined ? undefined : shareLine(t('title'), session.day, state);
  const share = async (text: string): Promise<void> => {
    await navigator.clipboard.writeText(text);
    screen.set({ hasCopied: true });
  };
  // Where the clipboard is closed, the line is selected for the player to copy.
  const selectLine = (): void => getSelection()?.selectAllChildren(host.renderRoot.querySelector('.line') ?? host);
  const isMidway = session?.series && !session.isFinished;
  const again = html`<slot name="again">${t(isMidway ? 'next' : 'again')}</slot>`;
  const totals = `${t('tally', { won, played })} · ${t('streak', { streak, best: bestStreak })}`;

  return html`<div class="card ${state.status}" part="end">
    <h2><slot name="heading">${t(state.status === 'won' ? 'won' : 'lost')}</slot></h2>
    <p>${t('answer', { word: state.answer ?? '' })}</p>
    <slot name="result"></slot>
    ${session?.isFinished ? summary(view, session) : nothing} ${line ? html`<p class="line" dir="auto">${line}</p>` : nothing}
    <div class="row">
      ${session?.hasNext === false ? nothing : button(again, () => playAgain(view), 'again', session?.isFinished && session.missed.length ? undefined : 'primary')}
      ${line ? primaryButton(t(screen.now.hasCopied ? 'copied' : 'share'), () => void share(line).catch(selectLine), 'share') : nothing}
      ${button(t('quit'), quit, 'quit')}
    </div>
    ${session && !session.series ? html`<p class="quiet" part="totals">${session.hasNext ? totals : `${t('tomorrow')} ${totals}`}</p>` : nothing}
  </div>`;
}

/** `undefined` while a round is in play. */
export function card(view: View): TemplateResult | undefined {
  const { state, round, screen, t } = view;
  const problem = describeProblem(view);
  if (problem) {
    return html`<div class="card problem" part="error"><p>${problem}</p>${primaryButton(t('retry'), () => round.retry(), 'retry')}</div>`;
  }
  if (!state) return loadingCard(view);
  if (screen.now.isResting)
    return html`<div class="card"><h2>${t('rest')}</h2>${primaryButton(t('again'), () => playAgain(view), 'again')}</div>`;
  return state.status === 'playing' ? undefined : endCard(view, state);
}
