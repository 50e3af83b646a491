import type { ReactiveElement } from 'lit';
import type { GameState, Outcome } from '../../../core/game/types.js';
import type { Notice } from '../views/notice.js';

/** What is on screen besides the round's state. */
export interface Screen {
  readonly notice?: Notice;
  /** The player has quit. */
  readonly isResting?: boolean;
  readonly showsHint?: boolean;
  readonly hasCopied?: boolean;
  readonly sheet?: 'help' | 'settings';
}

export class ScreenController {
  now: Screen = {};
  readonly #host: ReactiveElement;
  #state?: GameState | null;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  set(change: Screen): void {
    this.now = { ...this.now, ...change };
    this.#host.requestUpdate();
  }

  /** Works out from a new state what there is to tell, and what belonged to the round before. */
  follow(state: GameState | null | undefined): void {
    const before = this.#state;
    if (state === before) return;
    this.#state = state;
    const moves = (state?.guesses.length ?? 0) - (before?.guesses.length ?? 0);
    const move = state?.guesses.at(-1);
    const isNewRound =
      !state || !before || moves < 0 || state.hint !== before.hint || (before.status !== 'playing' && state.status === 'playing');
    if (isNewRound) this.now = { sheet: this.now.sheet };
    else if (moves && move) this.report(move.outcome, move.text);
    this.#host.requestUpdate();
  }

  report(outcome: Outcome, text: string): void {
    const { notice } = this.now;
    // A move that counted shows in the state too, and is told only once.
    const isTold = (outcome === 'hit' || outcome === 'miss') && notice?.outcome === outcome && notice.text === text;
    if (!isTold) this.set({ notice: { outcome, text } });
  }
}
