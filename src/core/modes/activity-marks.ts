import type { GameOptions } from '../game/types.js';

/** What an activity adds to the name of a stored game. Hangman adds nothing, so its saves keep their names. */
export function activityMarks({
  activity = 'guess',
  capitals,
  accents,
}: Pick<GameOptions, 'activity' | 'capitals' | 'accents'>): string[] {
  if (activity === 'guess') return [];
  return [activity, capitals === 'strict' ? 'capitals' : '', accents === 'loose' ? accents : ''].filter(Boolean);
}
