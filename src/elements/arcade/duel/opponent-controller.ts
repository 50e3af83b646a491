import type { ReactiveController, ReactiveElement } from 'lit';
import type { DuelSession } from '../../../core/modes/duel-session.js';
import type { Solver } from '../../../core/solver/solver.js';
import type { ModeKeeper } from '../shared/mode-keeper.js';

/** Long enough to see, or hear, how one's own move went. */
const PAUSE_MS = 1200;

/** Asks for the computer's move, a moment after its turn has come. */
export class OpponentController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #keeper: ModeKeeper<DuelSession>;
  readonly #solver: () => Promise<Solver>;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveElement, keeper: ModeKeeper<DuelSession>, solver: () => Promise<Solver>) {
    this.#host = host;
    this.#keeper = keeper;
    this.#solver = solver;
    host.addController(this);
  }

  hostUpdated(): void {
    if (!this.#keeper.session?.isComputersTurn || !this.#host.isConnected) this.hostDisconnected();
    else if (this.#timer === undefined) {
      // The dictionary is learnt during the pause.
      const solver = this.#solver();
      this.#timer = setTimeout(() => void this.#move(solver), PAUSE_MS);
    }
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  async #move(learning: Promise<Solver>): Promise<void> {
    const timer = this.#timer;
    const solver = await learning;
    if (timer !== this.#timer) return;
    this.#timer = undefined;
    this.#keeper.refresh();
    this.#keeper.session?.moveComputer(solver);
    // In a paused duel it has not moved, and is asked again.
    this.#host.requestUpdate();
  }
}
