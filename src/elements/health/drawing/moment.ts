import type { SVGTemplateResult } from 'lit';
import type { GameState } from '../../../core/game/types.js';

export type Mood = 'calm' | 'worried' | 'anxious' | 'glad' | 'sad';

/** What a scene needs to know of a round. A win gives every life back, and a loss of any kind takes them all. */
export interface Moment {
  readonly lives: number;
  readonly maxLives: number;
  /** The share of lives used, from 0 to 1. */
  readonly used: number;
  readonly mood: Mood;
  readonly isWon: boolean;
  readonly isLost: boolean;
}

/** Draws a moment on a square of 120 units. */
export type Scene = (moment: Moment) => SVGTemplateResult;

const WORRIED_FROM = 1 / 3;
const ANXIOUS_FROM = 2 / 3;

function moodInPlay(used: number, lives: number): Mood {
  if (used >= ANXIOUS_FROM || (used > 0 && lives === 1)) return 'anxious';
  return used >= WORRIED_FROM ? 'worried' : 'calm';
}

export function momentOf({ status, lives, maxLives }: GameState): Moment {
  const round = { maxLives, isWon: status === 'won', isLost: status === 'lost' };
  if (round.isWon) return { ...round, lives: maxLives, used: 0, mood: 'glad' };
  if (round.isLost) return { ...round, lives: 0, used: 1, mood: 'sad' };
  const used = (maxLives - lives) / maxLives;
  return { ...round, lives, used, mood: moodInPlay(used, lives) };
}
