import type { Outcome } from '../game/types.js';
import type { SessionState } from './session.js';

/** What a move gives back. A repeated or invalid move changes no state, so a view learns of it only by this `outcome`. */
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- a method that returns nothing is a valid move
export type MoveReply = { readonly outcome?: Outcome } | void;

/** A session that a view can play, wherever it is held. A `Session` is one, and so is an object that talks to a server. */
export interface Playable {
  readonly state: SessionState;
  /** Calls `listener` after each change of `state`, and returns the function that stops it. */
  subscribe(listener: (state: SessionState) => void): () => void;
  guess(letter: string): MoveReply | Promise<MoveReply>;
  solve(text: string): MoveReply | Promise<MoveReply>;
  /** Starts the next round. It may return a promise. */
  next(signal?: AbortSignal): unknown;
  /** Without it, no letter is offered. */
  revealLetter?(): MoveReply | Promise<MoveReply>;
  /** Makes the missed words the next series. Without it, no practice is offered. It may return a promise. */
  practise?(): unknown;
  /** Called when the clock of a round with a `timeLimit` has run out. It may return a promise. */
  checkTime?(): unknown;
}
