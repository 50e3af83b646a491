import type { ReactiveController } from 'lit';
import type { GameState } from '../../core/game/types.js';
import { adoptStyles } from '../shared/adopt-styles.js';
import type { Extra, ExtraKind, Stage, Step } from './extra.js';
import { EXTRAS } from './table.js';

interface Seen {
  readonly id?: string;
  readonly state?: GameState;
}

function stepBetween({ id: idBefore, state: before }: Seen, id: string | undefined, state: GameState): Step | undefined {
  const goesOn = id === idBefore && before?.status === 'playing';
  if (state.status !== 'playing') return goesOn ? state.status : undefined;
  if (!goesOn) return 'start';
  return state.guesses.length > before.guesses.length ? state.guesses.at(-1)?.outcome : undefined;
}

/** Makes each extra when it is first wanted, and tells them all what happens on the board. */
export class ExtrasController implements ReactiveController {
  readonly #stage: Stage;
  readonly #made = new Map<ExtraKind, Extra>();
  readonly #untold = new Set<Extra>();
  #seen: Seen = {};
  #lastStep?: Step;

  constructor(stage: Stage) {
    this.#stage = stage;
    stage.host.addController(this);
  }

  /** Each keeps its position before it is made. Lit would otherwise rebuild what the later ones drew, even a field in use. */
  get all(): Extra[] {
    return EXTRAS.map((kind) => this.#made.get(kind) ?? {});
  }

  hostUpdate(): void {
    for (const kind of EXTRAS) {
      const Kind = !this.#made.has(kind) && kind.isWanted(this.#stage) && kind.part.value;
      if (!Kind) continue;
      const extra = new Kind(this.#stage);
      this.#made.set(kind, extra);
      this.#untold.add(extra);
      adoptStyles(this.#stage.host, extra.styles);
    }
  }

  hostUpdated(): void {
    const state = this.#stage.state();
    const id = this.#stage.connection()?.roundId;
    const step = state && stepBetween(this.#seen, id, state);
    this.#seen = { id, state };
    if (step) this.#lastStep = step;
    // One that arrives late still learns that the round has started, or is won.
    const lastStep = this.#lastStep === 'start' || this.#lastStep === 'won' ? this.#lastStep : undefined;
    for (const extra of this.all) {
      const told = step ?? (this.#untold.has(extra) ? lastStep : undefined);
      if (told && state) extra.onStep?.(told, state);
    }
    this.#untold.clear();
  }
}
