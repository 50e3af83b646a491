import type { ReactiveElement } from 'lit';
import type { GameState } from '../../../core/game/types.js';
import type { Notice } from '../views/notice.js';

/** What is on screen besides the round's state. It lasts for one phase of one round. */
export interface Screen {
  /** A move that left the state as it was, and how many had counted by then. */
  readonly reported?: Notice;
  /** The player has quit. */
  readonly isResting?: boolean;
  readonly showsHint?: boolean;
  readonly hasCopied?: boolean;
}

export class ScreenController {
  now: Screen = {};
  readonly #host: ReactiveElement;
  #phase = '';
  #state?: GameState;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  /** What the player is told: the last move that counted, unless one that did not has come since. */
  get notice(): Notice | undefined {
    const { reported } = this.now;
    const moves = this.#state?.guesses ?? [];
    const last = moves.at(-1);
    if (reported?.after === moves.length) return reported;
    return last && { outcome: last.outcome, text: last.text, after: moves.length, key: moves.length };
  }

  readonly set = (change: Screen): void => {
    this.now = { ...this.now, ...change };
    this.#host.requestUpdate();
  };

  /** A page that sets `state` may replace an untouched round, which then shows only by its hint. */
  follow(state: GameState | undefined, id: string | undefined): void {
    const phase = [id, state?.status, state?.hint].join();
    if (phase !== this.#phase) this.now = {};
    this.#phase = phase;
    this.#state = state;
  }

  report(outcome: Notice['outcome'], text: string): void {
    const moves = this.#state?.guesses ?? [];
    // A move that counted shows in the state too, and is told only once.
    const isInState = outcome === moves.at(-1)?.outcome;
    this.set({ reported: isInState ? undefined : { outcome, text, after: moves.length, key: {} } });
  }
}
