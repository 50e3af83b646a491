// What the server sends. What it takes is in messages.ts.
import type { Outcome, SessionState, Word } from 'hangman-elements';
import type { HostState, Look, RaceErrorCode, RaceView } from './types.js';

export type Reply<Value> = { readonly value: Value } | { readonly error: RaceErrorCode; readonly message: string };

export type Media = Pick<Word, 'image' | 'audio'>;

export type Closed = NonNullable<RaceView['closed']>;

export interface PlayerUpdate {
  /** Grows with each change, so that an update which was overtaken on its way can be dropped. */
  readonly version: number;
  readonly session: SessionState;
  readonly race: Omit<RaceView, 'online' | 'closed'>;
  /** It can be large, so it is left out where the device has said that it is at this word. */
  readonly media?: Media;
  readonly outcome?: Outcome;
}

export type Entry =
  | { readonly status: 'in'; readonly look: Look; readonly update: PlayerUpdate }
  | { readonly status: 'waiting' }
  | { readonly status: 'replaced' };

/** `word` is left out where the host has said that she is at this word. */
export type HostUpdate = Omit<HostState, 'online'>;

export interface About {
  readonly address?: string;
}
