// What a session's events mean to the page, and to the stored totals.
import type { Session, SessionEvent } from '../../../core/modes/session.js';
import { addDay, addRound } from '../../../core/scores/totals.js';
import type { Memory } from '../../memory/memory.js';
import { fire } from '../../shared/events.js';

export function countRound(memory: Memory, { id, day, state }: SessionEvent): void {
  const won = state.status === 'won';
  memory.update(({ totals, lastDay, lastRound }) => {
    if (id === lastRound) return {};
    if (day === undefined) return { totals: addRound(totals, won), lastRound: id };
    return { totals: addDay(totals, won, day, lastDay), lastRound: id, lastDay: day };
  });
}

export function tellPage(host: EventTarget, session: Session, event: SessionEvent): void {
  const { state } = event;
  if (event.type === 'start') return fire(host, 'hangman-start', { state });
  if (event.type === 'move') return fire(host, 'hangman-guess', { state, outcome: event.outcome, text: event.text });

  // Read first, since a listener may start the next series.
  const practice = session.state.practice ? ({ practice: true } as const) : {};
  const { results, finished } = event.after;
  fire(host, 'hangman-end', { state });
  if (!finished || session.mode.name !== 'lesson') return;
  fire(host, 'hangman-finish', { won: results.filter(({ won }) => won).length, played: results.length, results, ...practice });
}
