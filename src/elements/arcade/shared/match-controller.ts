import type { ReactiveController, ReactiveElement } from 'lit';
import type { Match } from '../../../core/modes/mode-setup.js';
import type { SavedSession } from '../../../core/modes/saved-session.js';
import { fieldsOf } from '../../../core/scores/fields.js';
import { AutosaveController } from '../../memory/autosave-controller.js';
import { Memory } from '../../memory/memory.js';
import { sameFields } from '../../shared/same-fields.js';
import type { LogController } from './log-controller.js';
import type { ModeAttributes } from './mode-attributes.js';
import { claimSession, ownSession } from './own-session.js';

type Host = ReactiveElement & Pick<ModeAttributes, 'storageKey'>;

export interface MatchHooks<Own> {
  /** What its session is stored under. */
  readonly name: string;
  /** The id of whose play it is, for a mode with one player. */
  readonly owner?: () => string | undefined;
  /** Absent where results are not logged. */
  readonly log?: LogController;
  /** What it is played with, such as the list. When that changes, play stops; what is stored stays, to come back to. */
  readonly inputs: () => object;
  /** Gives nothing, or throws, if the save does not fit this tag. */
  readonly open: (saved: SavedSession) => Own | undefined;
}

/** Holds the duel, the run or the team game that a tag shows. It opens the stored one, and follows other tabs as they start and leave. */
export class MatchController<Own extends Match> implements ReactiveController {
  readonly #host: Host;
  readonly #hooks: MatchHooks<Own>;
  readonly #memory: Memory;
  readonly #autosave: AutosaveController;
  #inputs: object = {};
  #match?: Own;
  #stops: (() => void)[] = [];
  /** True while a page with other words has the stored place. What that page does there says nothing about this one. */
  #isDisplaced = false;

  constructor(host: Host, hooks: MatchHooks<Own>) {
    this.#host = host;
    this.#hooks = hooks;
    this.#memory = new Memory(host, () => `arcade/${host.storageKey ?? ''}`);
    this.#memory.watchers.add(() => this.#openStored());
    this.#autosave = new AutosaveController(host, this.#memory);
    host.addController(this);
  }

  get match(): Own | undefined {
    return this.#match;
  }

  /** Shows, stores and logs a match from now on. */
  start(match: Own): void {
    const { name, log } = this.#hooks;
    const { session } = match;
    this.#close();
    this.#match = match;
    this.#autosave.start(session, name);
    match.onResult = (result): void => void log?.add(result);
    this.#stops = [
      session.watch(({ type }) => type === 'start' && log?.clear()),
      session.subscribe(() => {
        this.#isDisplaced = false;
        this.#host.requestUpdate();
      }),
    ];
  }

  /** Takes in what other tabs have done. */
  refresh(): void {
    this.#memory.refresh();
  }

  /** Leaves on purpose, unless another tab has done so already. */
  leave(): void {
    const match = this.#match;
    this.refresh();
    if (!match || match !== this.#match) return;
    match.quit();
    this.#autosave.leave();
    this.#close();
  }

  hostUpdate(): void {
    const inputs = { ...this.#hooks.inputs(), owner: this.#hooks.owner?.(), storageKey: this.#host.storageKey };
    if (sameFields(inputs, this.#inputs)) return;
    this.#inputs = inputs;
    this.#close();
    this.#openStored();
  }

  #openStored(): void {
    const { name, owner } = this.#hooks;
    const saved = ownSession(this.#memory, name, owner?.());
    if (!saved) {
      if (this.#match?.session.game && !this.#isDisplaced) this.#close();
    } else if (!this.#match || fieldsOf(saved.setup).id !== this.#match.setup.id) {
      const match = this.#open(saved);
      if (match) {
        claimSession(this.#memory, name, match.session.owner);
        this.start(match);
      }
      this.#isDisplaced = !match;
    }
  }

  #open(saved: SavedSession): Own | undefined {
    try {
      return this.#hooks.open(saved);
    } catch {
      return undefined;
    }
  }

  #close(): void {
    for (const stop of this.#stops.splice(0)) stop();
    if (this.#match) this.#match.onResult = undefined;
    this.#match = undefined;
    this.#autosave.stop();
    this.#hooks.log?.clear();
  }
}
