// An extra is something that an attribute adds to a game, such as sound or a clock. Each is one file, and one row in the table.
import type { CSSResult } from 'lit';
import type { GameState } from '../../core/game/types.js';
import type { Session } from '../../core/modes/session.js';
import type { Connection } from '../game/controllers/connection.js';
import type { GameAttributes } from '../game/game-attributes.js';
import type { Part } from '../shared/parts.js';
import type { Translate } from '../text/translate.js';

/** What has just happened on the board. A round that was already over when it appeared has no steps. */
export type Step = 'start' | 'hit' | 'miss' | 'won' | 'lost';

/** What an extra sees of its game. */
export interface Stage {
  readonly host: GameAttributes;
  readonly state: () => GameState | undefined;
  readonly connection: () => Connection | undefined;
  /** Absent where the round is held elsewhere. */
  readonly session: () => Session | undefined;
  readonly t: () => Translate;
  readonly hasOpenSheet: () => boolean;
  /** Whether any extra holds the clock. */
  readonly holdsClock: () => boolean;
  readonly closeSheet: () => void;
}

export interface Extra {
  readonly styles?: CSSResult;
  /** Called once the step is on screen. */
  onStep?(step: Step, state: GameState): void;
  /** Joins the line above the word. */
  clue?(): unknown;
  /** Joins the buttons below the keys. */
  tool?(): unknown;
  /** Takes the keyboard's place during a round, and hides the word. */
  cover?(): unknown;
  /** Takes the keyboard's place during a round. */
  field?(): unknown;
  /** Joins the end card, below the answer. */
  ending?(): unknown;
  /** True while the player has something to do before the next word. */
  readonly holdsNext?: boolean;
  /** True where the round cannot be played without its hint. */
  readonly needsHint?: boolean;
  /** True until the player has been given the round's clue. */
  readonly holdsClock?: boolean;
}

export interface ExtraKind {
  /** Once it was wanted, an extra stays, and itself does nothing while its attribute is off. */
  readonly isWanted: (stage: Stage) => boolean;
  readonly part: Part<new (stage: Stage) => Extra>;
}
