import type { GameState } from '../../core/game/types.js';
import type { Playable } from '../../core/modes/playable.js';
import type { SessionState } from '../../core/modes/session.js';

const leaveToPage = (): void => undefined;

/** Makes a `Playable` of the `state` that a page sets. The page hears each request as an event, and answers it itself. */
export class PageRound implements Playable {
  state: SessionState = { number: 0, results: [], finished: false };
  readonly guess: () => void = leaveToPage;
  readonly solve: () => void = leaveToPage;
  readonly next: () => void = leaveToPage;
  readonly revealLetter: () => void = leaveToPage;
  #listener?: (state: SessionState) => void;

  subscribe(listener: (state: SessionState) => void): () => void {
    this.#listener = listener;
    return (): void => (this.#listener = undefined);
  }

  show(round: GameState | undefined): void {
    this.state = { ...this.state, round };
    this.#listener?.(this.state);
  }
}
