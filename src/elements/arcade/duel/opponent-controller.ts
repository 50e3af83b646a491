import type { ReactiveController } from 'lit';
import type { Duel } from '../../../core/modes/duel.js';
import { createRandom } from '../../../core/random.js';
import { opponentMove } from '../../../core/solver/opponent.js';
import type { Solver } from '../../../core/solver/solver.js';
import type { Difficulty } from '../../../core/word.js';
import type { ModeElement } from '../shared/mode-element.js';

/** Long enough to see, or hear, how one's own move went. */
const PAUSE_MS = 1200;

/** Plays the second side of a duel. */
export class OpponentController implements ReactiveController {
  /** Absent where two people play. */
  strength?: Difficulty;
  solver?: Solver;
  readonly #duel: () => Duel | undefined;
  readonly #host: ModeElement;
  readonly #random = createRandom();
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ModeElement, duel: () => Duel | undefined) {
    this.#host = host;
    this.#duel = duel;
    host.addController(this);
  }

  get isToMove(): boolean {
    const state = this.#duel()?.state;
    return !!this.strength && state?.turn === 1 && state.winner === undefined;
  }

  hostUpdated(): void {
    if (!this.isToMove || !this.#host.isConnected) this.hostDisconnected();
    else this.#timer ??= setTimeout(() => this.#move(), PAUSE_MS);
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #move(): void {
    this.#timer = undefined;
    const duel = this.#duel();
    if (!duel || !this.solver || !this.strength || !this.isToMove) return;
    const { kind, text } = opponentMove(this.solver, duel.state.round, this.strength, this.#random);
    const { outcome } = duel[kind](text);
    // A word that the board refuses must not stall the duel.
    if (outcome !== 'hit' && outcome !== 'miss') duel.guess(this.solver.suggest(duel.state.round));
  }
}
