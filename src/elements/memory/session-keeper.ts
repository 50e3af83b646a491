import type { ReactiveController, ReactiveElement } from 'lit';
import type { SavedSession } from '../../core/modes/saved-session.js';
import type { Session } from '../../core/modes/session.js';
import type { Memory } from './memory.js';

/** Pages that share a `storage-key` each keep their own, up to this many. */
const MAX_SESSIONS = 8;

const REQUESTS = ['hangman-key', 'hangman-solve', 'hangman-reveal', 'hangman-again'];

/** Two saves with the same mark differ in their clocks alone. */
function markOf(saved: SavedSession | undefined): string {
  const { id, game } = saved?.round ?? {};
  return JSON.stringify([id, { ...game, elapsed: 0 }]);
}

/** Stores an element's session after each change, and keeps it level with other tabs. */
export class SessionKeeper implements ReactiveController {
  protected readonly memory: Memory;
  #kept?: { readonly session: Session; readonly name: string; readonly stop: () => void };
  /** True while the session changes to match what is stored, which needs no storing. */
  #isResuming = false;

  constructor(host: ReactiveElement, memory: Memory) {
    this.memory = memory;
    memory.watchers.add(() => this.#catchUp());
    host.addController(this);
    for (const request of REQUESTS) host.addEventListener(request, (event) => this.#checkFirst(event), { capture: true });
  }

  /** The save under a name, if there is one. It may be damaged. */
  find(name: string): SavedSession | undefined {
    return this.memory.data.sessions[name];
  }

  /** Resumes `session` from `saved`, if that is sound, and from then on stores it under `name`. */
  keep(session: Session, name: string, saved: SavedSession | undefined = this.find(name)): void {
    this.release();
    if (saved) this.#resume(session, saved);
    const stop = session.subscribe(this.#store);
    this.#kept = { session, name, stop };
    this.#store();
  }

  /** Stops following the session. What is stored stays, to come back to. */
  release(): void {
    this.#kept?.stop();
    this.#kept = undefined;
  }

  /** Leaves on purpose, by the session's rule, and forgets the session. */
  leave(): void {
    this.memory.refresh();
    const kept = this.#kept;
    kept?.session.leave();
    this.release();
    if (kept) this.#put(kept.name, undefined);
  }

  hostConnected(): void {
    addEventListener('pagehide', this.#storeClock);
  }

  hostDisconnected(): void {
    removeEventListener('pagehide', this.#storeClock);
  }

  readonly #store = (): void => {
    const kept = this.#kept;
    if (kept?.session.game && !this.#isResuming) this.#put(kept.name, kept.session.save());
  };

  /** Without this, a reload would give back the time since the last move. */
  readonly #storeClock = (): void => {
    this.memory.refresh();
    if (this.#kept && this.find(this.#kept.name)) this.#store();
  };

  #put(name: string, saved: SavedSession | undefined): void {
    this.memory.update(({ sessions }) => {
      const others = Object.entries(sessions).filter(([other]) => other !== name);
      return { sessions: Object.fromEntries([...others, ...(saved ? [[name, saved] as const] : [])].slice(-MAX_SESSIONS)) };
    });
  }

  /** A request that was meant for a round which another tab has since replaced is dropped. */
  #checkFirst(request: Event): void {
    const shown = this.#kept?.session.label?.id;
    this.memory.refresh();
    if (this.#kept?.session.label?.id !== shown) request.stopImmediatePropagation();
  }

  #catchUp(): void {
    if (!this.#kept) return;
    const { session, name } = this.#kept;
    const saved = this.find(name);
    if (saved?.round && markOf(saved) !== markOf(session.save())) this.#resume(session, saved);
  }

  #resume(session: Session, saved: SavedSession): void {
    this.#isResuming = true;
    try {
      session.resume(saved);
    } catch {
      // A damaged save is not worth stopping the game for.
    }
    this.#isResuming = false;
  }
}
