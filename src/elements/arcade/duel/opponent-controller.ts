import type { ReactiveController, ReactiveElement } from 'lit';
import type { DuelMatch } from '../../../core/modes/duel-match.js';
import type { Dictionary } from '../shared/dictionary.js';
import type { MatchController } from '../shared/match-controller.js';

/** Long enough to see, or hear, how one's own move went. */
const PAUSE_MS = 1200;

/** Asks for the computer's move, a moment after its turn has come. */
export class OpponentController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #matches: MatchController<DuelMatch>;
  readonly #dictionary: Dictionary;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveElement, matches: MatchController<DuelMatch>, dictionary: Dictionary) {
    this.#host = host;
    this.#matches = matches;
    this.#dictionary = dictionary;
    host.addController(this);
  }

  hostUpdated(): void {
    if (this.#matches.match?.isComputersTurn && this.#host.isConnected) this.#timer ??= setTimeout(this.#move, PAUSE_MS);
    else this.hostDisconnected();
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  readonly #move = (): void => {
    const solver = this.#dictionary.solver();
    this.#timer = undefined;
    this.#matches.refresh();
    if (solver) this.#matches.match?.moveComputer(solver);
    // While it is still learning, or the duel is paused, it has not moved, and is asked again.
    this.#host.requestUpdate();
  };
}
