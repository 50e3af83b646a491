// Builds the lines of the log.
import type { GameState } from '../game/types.js';
import { newId } from '../random.js';
import { countLetters } from '../text.js';
import { score, wholeSeconds, type ScoreInput } from './score.js';
import type { Result } from './types.js';

export type ResultOwner = Pick<Result, 'mode' | 'name' | 'playerId' | 'perk'>;

/** What counts towards a result's score. */
export function scoreInputOf({ word, given = 0, lives, seconds }: Omit<Result, 'score'>): ScoreInput {
  return { letters: countLetters(word) - given, lives, seconds };
}

/** What a result is worth, from its other fields. */
export function scoreOf(result: Omit<Result, 'score'>): number {
  const { kind, mode, outcome } = result;
  return kind === 'round' && mode === 'classic' && outcome === 'won' ? score(scoreInputOf(result)) : 0;
}

/** The line for a round that is over. Its time is that of its last move. */
export function roundResult(state: GameState, owner: ResultOwner, at: number = Date.now()): Result {
  const { answer = '', status, lives, guesses } = state;
  const seconds = wholeSeconds((guesses.at(-1)?.at ?? 0) / 1000);
  const result = {
    ...owner,
    id: newId(),
    kind: 'round',
    at,
    word: answer,
    outcome: status === 'won' ? 'won' : 'lost',
    lives,
    seconds,
    guesses,
  } as const;
  return { ...result, score: scoreOf(result) };
}

export function campaignResult(outcome: Result['outcome'], seconds: number, owner: ResultOwner, at: number = Date.now()): Result {
  const kind = outcome === 'started' ? 'campaign-start' : 'campaign-end';
  return { ...owner, id: newId(), kind, at, word: '', outcome, lives: 0, seconds, score: 0, guesses: [] };
}
