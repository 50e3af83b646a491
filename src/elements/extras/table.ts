import { given, isOn } from '../shared/attribute-values.js';
import type { CSSResultGroup } from 'lit';
import { Celebration, celebrationStyles } from './celebration.js';
import { Countdown, countdownStyles } from './countdown.js';
import type { Extra, ExtraKind } from './extra.js';
import { revealButton } from './reveal.js';
import { Sound, soundStyles } from './sound.js';
import { Speech, speechStyles } from './speech.js';

export const extraStyles: CSSResultGroup = [countdownStyles, speechStyles, soundStyles, celebrationStyles];

/** In the order in which they appear on the board. */
export const EXTRAS: readonly ExtraKind[] = [
  {
    isWanted: ({ host, state }): boolean => !!(given(host.timeLimit) ?? state()?.timeLimit),
    create: (stage): Extra => new Countdown(stage),
  },
  { isWanted: ({ host }): boolean => !!given(host.reveals), create: (stage): Extra => revealButton(stage) },
  { isWanted: ({ host }): boolean => !!given(host.speak), create: (stage): Extra => new Speech(stage) },
  { isWanted: ({ host }): boolean => isOn(host.sounds), create: (stage): Extra => new Sound(stage) },
  { isWanted: ({ state }): boolean => !!state()?.guesses.length, create: (stage): Extra => new Celebration(stage) },
];
