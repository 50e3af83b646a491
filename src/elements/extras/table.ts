import { given } from '../shared/attribute-values.js';
import type { Extra, ExtraKind } from './extra.js';
import { revealButton } from './reveal.js';

/** In the order in which they appear on the board. */
export const EXTRAS: readonly ExtraKind[] = [
  { isWanted: ({ host }): boolean => !!given(host.reveals), create: (stage): Extra => revealButton(stage) },
];
