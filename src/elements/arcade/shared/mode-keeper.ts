import type { ReactiveController, ReactiveElement } from 'lit';
import type { LoggedSession } from '../../../core/modes/logged-session.js';
import type { SavedSession } from '../../../core/modes/saved-session.js';
import { Memory } from '../../memory/memory.js';
import { SessionKeeper } from '../../memory/session-keeper.js';
import { sameFields } from '../../shared/same-fields.js';
import type { LogController } from './log-controller.js';
import type { ModeAttributes } from './mode-attributes.js';

type Host = ReactiveElement & Pick<ModeAttributes, 'storageKey'>;

export interface Mode<Own> {
  /** What its session is stored under. */
  readonly name: string;
  /** Absent where results are not logged. */
  readonly log?: LogController;
  /** What it is played with, such as the list. When that changes, play stops; what is stored stays, to come back to. */
  readonly inputs: () => object;
  /** Gives nothing, or throws, if the save does not fit this tag. */
  readonly open: (saved: SavedSession) => Own | undefined;
  /** Whether another tab has changed something that the round does not show. */
  readonly isBehind?: (session: Own, saved: SavedSession) => boolean;
}

/** Holds the duel, the run or the team game that a tag shows: it resumes the stored one, and follows other tabs as they start and leave. */
export class ModeKeeper<Own extends LoggedSession> implements ReactiveController {
  readonly #host: Host;
  readonly #mode: Mode<Own>;
  readonly #memory: Memory;
  readonly #keeper: SessionKeeper;
  #inputs: object = {};
  #session?: Own;
  #stops: (() => void)[] = [];
  /** True while a page with other words has the stored place. What that page does there says nothing about this one. */
  #isDisplaced = false;

  constructor(host: Host, mode: Mode<Own>) {
    this.#host = host;
    this.#mode = mode;
    this.#memory = new Memory(host, () => `arcade/${host.storageKey ?? ''}`);
    this.#memory.watchers.add(() => this.#catchUp());
    this.#keeper = new SessionKeeper(host, this.#memory);
    host.addController(this);
  }

  get session(): Own | undefined {
    return this.#session;
  }

  /** Shows, stores and logs a session from now on. */
  keep(session: Own): void {
    const { name, log } = this.#mode;
    this.#release();
    this.#session = session;
    this.#keeper.keep(session, name);
    session.onResult = (result): void => void log?.add(result);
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
    const session = this.#session;
    this.refresh();
    if (!session || session !== this.#session) return;
    session.quit();
    if (session.owns(this.#saved)) this.#keeper.leave();
    this.#release();
  }

  hostUpdate(): void {
    const inputs = { ...this.#mode.inputs(), storageKey: this.#host.storageKey };
    if (sameFields(inputs, this.#inputs)) return;
    this.#inputs = inputs;
    this.#release();
    this.#catchUp();
  }

  get #saved(): SavedSession | undefined {
    return this.#keeper.find(this.#mode.name);
  }

  #catchUp(): void {
    const saved = this.#saved;
    if (!saved) {
      if (this.#session?.game && !this.#isDisplaced) this.#release();
    } else if (!this.#session?.owns(saved) || this.#mode.isBehind?.(this.#session, saved)) {
      const session = this.#open(saved);
      if (session) this.keep(session);
      this.#isDisplaced = !session;
    }
  }

  #open(saved: SavedSession): Own | undefined {
    try {
      return this.#mode.open(saved);
    } catch {
      return undefined;
    }
  }

  #release(): void {
    for (const stop of this.#stops.splice(0)) stop();
    if (this.#session) this.#session.onResult = undefined;
    this.#session = undefined;
    this.#keeper.release();
    this.#mode.log?.clear();
  }
}
