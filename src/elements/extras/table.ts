import { given } from '../shared/attribute-values.js';
import type { CSSResultGroup } from 'lit';
import { Countdown, countdownStyles } from './countdown.js';
import type { Extra, ExtraKind } from './extra.js';
import { revealButton } from './reveal.js';

export const extraStyles: CSSResultGroup = [countdownStyles];

/** In the order in which they appear on the board. */
export const EXTRAS: readonly ExtraKind[] = [
  {
    isWanted: ({ host, state }): boolean => !!(given(host.timeLimit) ?? state()?.timeLimit),
    create: (stage): Extra => new Countdown(stage),
  },
  { isWanted: ({ host }): boolean => !!given(host.reveals), create: (stage): Extra => revealButton(stage) },
];
