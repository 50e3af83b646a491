// What the host and the players of a race see. The client exports these.
import type { Playable, SessionOptions, SessionResult, SessionState, Word } from 'hangman-elements';

export interface RaceOptions extends Omit<SessionOptions, 'mode' | 'now' | 'owner' | 'daily'> {
  /** Every word is played, unless `rounds` is given. */
  readonly words: readonly (string | Word)[];
  /** The host sets the pace word by word, and nobody sees a mark or an answer until the end. */
  readonly test?: boolean;
  /** Players are shared out among this many teams. */
  readonly teams?: number;
  /** Names that players may pick. */
  readonly names?: readonly string[];
  readonly look?: Look;
}

/** Passed on to the players' pages, and never read by the server. */
export interface Look {
  readonly title?: string;
  readonly lang?: string;
  readonly picture?: string;
  readonly hints?: string;
  readonly sounds?: boolean;
  readonly accent?: string;
  readonly paper?: string;
  /** The host's page says each word. A word's own `audio` is played on each device. */
  readonly dictated?: boolean;
}

export type Phase = 'lobby' | 'running' | 'ended';

export interface Racer {
  /** Stays for the whole race, and is no secret. */
  readonly id: string;
  readonly name: string;
  /** From 0. */
  readonly team?: number;
  readonly results: readonly SessionResult[];
  readonly finished: boolean;
  readonly connected: boolean;
  /** Right answers count for more than speed. */
  readonly points: number;
}

export interface HostState {
  readonly phase: Phase;
  readonly locked: boolean;
  readonly total: number;
  readonly players: readonly Racer[];
  /** In a test: which word is being asked, from 1, and that word, with only the picture and recording that players get. */
  readonly number?: number;
  readonly word?: Word;
  /** The ids of players for whom a device without their token is waiting to be let in. */
  readonly waiting: readonly string[];
  readonly online: boolean;
}

export interface Host {
  readonly code: string;
  readonly token: string;
  readonly state: HostState;
  readonly subscribe: (listener: (state: HostState) => void) => () => void;
  start(): Promise<void>;
  /** In a test, moves everyone to the next word. */
  nextWord(): Promise<void>;
  end(): Promise<void>;
  lock(isLocked: boolean): Promise<void>;
  remove(playerId: string): Promise<void>;
  /** Answers a device that asks to go on as this player. */
  admit(playerId: string, isAllowed: boolean): Promise<void>;
  close(): void;
}

export interface RaceView {
  readonly phase: Phase;
  readonly name: string;
  readonly team?: number;
  readonly test: boolean;
  /** In a test: this word is answered, and the next has not been asked. */
  readonly answered: boolean;
  readonly online: boolean;
  /** Why this device can play no more. */
  readonly closed?: 'removed' | 'replaced' | 'expired';
}

export interface PlayerState extends SessionState {
  readonly race: RaceView;
}

export interface Player extends Playable {
  readonly token: string;
  readonly look: Look;
  readonly state: PlayerState;
  close(): void;
}

/** What anyone with the code is told before joining. */
export interface RoomInfo {
  readonly look: Look;
  /** Those of `names` that are not taken. */
  readonly names: readonly string[];
  readonly phase: Phase;
}

export type RaceErrorCode =
  | 'no-room'
  | 'locked'
  | 'name-taken'
  | 'bad-token'
  | 'refused'
  | 'full'
  | 'too-large'
  | 'too-fast'
  | 'no-clue'
  | 'invalid'
  | 'unreachable';
