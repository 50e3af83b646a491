// What a session's events mean to the page, and to the stored totals.
import { textsOf } from '../../../core/game/guess.js';
import type { GameState } from '../../../core/game/types.js';
import type { SessionResult, SessionState } from '../../../core/modes/session.js';
import { addDay, addRound } from '../../../core/scores/totals.js';
import type { Memory } from '../../memory/memory.js';
import { fire } from '../../shared/events.js';
import type { PlayEvent } from './connection.js';

export function countRound(memory: Memory, { id, day, state }: PlayEvent & { type: 'end' }): void {
  const won = state.status === 'won';
  memory.update(({ totals, lastDay, lastRound }) => {
    if (id === lastRound) return {};
    return { ...(day === undefined ? { totals: addRound(totals, won) } : addDay(totals, won, day, lastDay)), lastRound: id };
  });
}

/** For a page that sets `state`, and so has no results. The time is that of the last move. */
function resultOf({ answer = '', status, guesses }: GameState): SessionResult {
  return {
    text: answer,
    won: status === 'won',
    misses: guesses.filter(({ outcome }) => outcome === 'miss').length,
    seconds: Math.round((guesses.at(-1)?.at ?? 0) / 1000),
    tries: textsOf(guesses, 'word'),
  };
}

export function tellPage(host: EventTarget, event: PlayEvent): void {
  const { state } = event;
  if (event.type === 'start') return fire(host, 'hangman-start', { state });
  if (event.type === 'move') return fire(host, 'hangman-guess', { state, outcome: event.outcome, text: event.text });
  fire(host, 'hangman-end', { state, result: event.after.results.at(-1) ?? resultOf(state) });
}

export function tellFinish(host: EventTarget, { results, practice }: SessionState): void {
  const won = results.filter(({ won }) => won).length;
  fire(host, 'hangman-finish', { won, played: results.length, results, ...(practice && { practice }) });
}
