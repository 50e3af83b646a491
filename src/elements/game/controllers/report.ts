// What a session's events mean to the page, and to the stored totals.
import type { Session, SessionEvent } from '../../../core/modes/session.js';
import { addDay, addRound } from '../../../core/scores/totals.js';
import type { Memory } from '../../memory/memory.js';
import { fire } from '../../shared/events.js';

export function countRound(memory: Memory, session: Session, won: boolean): void {
  const day = session.label?.day;
  memory.update(({ totals, lastDay }) =>
    day === undefined ? { totals: addRound(totals, won) } : { totals: addDay(totals, won, day, lastDay), lastDay: day },
  );
}

export function tellPage(host: EventTarget, session: Session, event: SessionEvent): void {
  const { state } = event;
  if (event.type === 'start') return fire(host, 'hangman-start', { state });
  if (event.type === 'move') return fire(host, 'hangman-guess', { state, outcome: event.outcome, text: event.text });

  // Read first, since a listener may start the next series.
  const practice = session.isPractice ? ({ practice: true } as const) : {};
  const { results, finished } = event.after;
  fire(host, 'hangman-end', { state });
  if (!finished || session.mode !== 'lesson') return;
  fire(host, 'hangman-finish', { won: results.filter(({ won }) => won).length, played: results.length, results, ...practice });
}
