import type { GameState, Outcome } from '../../../core/game/types.js';
import { capital, describeLives, describePattern, isLetter } from '../../text/describe.js';
import type { Translate } from '../../text/translate.js';

/** The last move, as the player is told of it. */
export interface Notice {
  /** `unsent` is a move that never reached a session held elsewhere. */
  readonly outcome: Outcome | 'unsent';
  readonly text: string;
  /** How many moves had counted by then. */
  readonly after: number;
  /** Differs for each move, so that the same message twice is shown and spoken twice. */
  readonly key: unknown;
}

export const promptOf = ({ activity }: GameState): 'write' | 'start' => (activity === 'spell' ? 'write' : 'start');

export function describeNotice(notice: Notice | undefined, state: GameState, t: Translate): string {
  if (!notice || notice.outcome === 'over') return state.guesses.length ? '' : t(promptOf(state));
  const { outcome, text } = notice;
  if (outcome === 'unsent') return `⚠️ ${t('retry')}`;
  const isSpelling = state.activity === 'spell';
  if (isSpelling && outcome === 'invalid') return t('write');
  // Only a request for a letter comes with no text.
  if (outcome === 'invalid' && !text) return t('lastLetter');
  const [quoted, letter] = [`“${text}”`, capital(text, state.locale)];
  // A tile out of turn is in the word all the same.
  if (state.activity === 'tiles' && outcome !== 'invalid') return outcome === 'hit' ? '' : `${quoted} ✗ ${t('retry')}`;
  if (!isSpelling && isLetter(text, state)) return t(outcome, { letter, guess: outcome === 'invalid' ? quoted : letter });
  if (outcome === 'hit') return '';
  return t(({ miss: 'wrong', repeat: 'repeat', invalid: 'misfit' } as const)[outcome], { word: quoted, guess: quoted });
}

export function describeEnd({ status, lostBy }: GameState, t: Translate): string {
  if (status === 'won') return t('won');
  return t(lostBy === 'time' ? 'timeUp' : 'lost');
}

/** What a screen reader says: the outcome, then the pattern and the lives, or the result. */
export function announce(notice: Notice | undefined, state: GameState, t: Translate): string {
  const move = describeNotice(notice, state, t);
  if (state.status !== 'playing')
    return `${notice ? move : ''} ${describeEnd(state, t)} ${t('answer', { word: state.answer ?? '' })}`;
  if (notice && ['repeat', 'invalid', 'unsent'].includes(notice.outcome)) return move;
  return `${move} ${state.slots.length ? `${describePattern(state, t)}.` : ''} ${describeLives(state, t)}.`;
}
