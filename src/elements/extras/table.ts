import { given, isOn } from '../shared/attribute-values.js';
import { later } from '../shared/later.js';
import { Celebration } from './celebration.js';
import { Countdown } from './countdown.js';
import type { ExtraKind } from './extra.js';
import { LatinKeys } from './latin-keys.js';
import { Reveal } from './reveal.js';
import { Sound } from './sound.js';
import { Speech } from './speech.js';

/** In the order in which they appear on the board. */
export const EXTRAS: readonly ExtraKind[] = [
  { part: later(Countdown), isWanted: ({ host, state }): boolean => !!(given(host.timeLimit) ?? state()?.timeLimit) },
  { part: later(Reveal), isWanted: ({ host }): boolean => !!given(host.reveals) },
  { part: later(Speech), isWanted: ({ host }): boolean => !!given(host.speak) },
  { part: later(Sound), isWanted: ({ host }): boolean => isOn(host.sounds) },
  { part: later(LatinKeys), isWanted: ({ state }): boolean => /[ㄱあ]/.test(state()?.keys[0]?.letter ?? '') },
  { part: later(Celebration), isWanted: ({ state }): boolean => !!state()?.guesses.length },
];
