import { given, isOn } from '../shared/attribute-values.js';
import { part } from '../shared/parts.js';
import type { ExtraKind } from './extra.js';

/** In the order in which they appear on the board. */
export const EXTRAS: readonly ExtraKind[] = [
  { part: part('Countdown'), isWanted: ({ host, state }): boolean => !!(given(host.timeLimit) ?? state()?.timeLimit) },
  { part: part('Reveal'), isWanted: ({ host }): boolean => !!given(host.reveals) },
  {
    part: part('Speech'),
    isWanted: ({ host, state }): boolean => !!given(host.speak) || (state()?.activity === 'spell' && !state()?.hint),
  },
  { part: part('Sound'), isWanted: ({ host }): boolean => isOn(host.sounds) },
  {
    part: part('LatinKeys'),
    isWanted: ({ state }): boolean => state()?.activity !== 'spell' && /[ㄱあ]/.test(state()?.keys[0]?.letter ?? ''),
  },
  { part: part('Spelling'), isWanted: ({ state }): boolean => state()?.activity === 'spell' },
  { part: part('Celebration'), isWanted: ({ state }): boolean => !!state()?.guesses.length },
];
