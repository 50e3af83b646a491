import type { ReactiveController, ReactiveElement } from 'lit';
import type { SavedSession } from '../../core/modes/saved-session.js';
import type { Session } from '../../core/modes/session.js';
import { autosave, LEAVING_EVENTS, type Autosave, type StringStore } from '../../core/storage/autosave.js';
import type { Memory } from './memory.js';

/** Pages that share a `storage-key` each keep their own, up to this many. */
const MAX_SESSIONS = 8;

/** The sessions of a memory, as a store for `autosave`. */
export function sessionsIn(memory: Memory): StringStore {
  const put = (name: string, text?: string): void => {
    memory.update(({ sessions }) => {
      const others = Object.entries(sessions).filter(([other]) => other !== name);
      const own = text ? [[name, JSON.parse(text) as SavedSession] as const] : [];
      return { sessions: Object.fromEntries([...others, ...own].slice(-MAX_SESSIONS)) };
    });
  };
  return {
    getItem(name: string): string | undefined {
      memory.refresh();
      return JSON.stringify(memory.data.sessions[name]);
    },
    setItem: put,
    removeItem: put,
  };
}

/** Ties `autosave` to an element's memory and its time in the page. */
export class AutosaveController implements ReactiveController {
  protected readonly memory: Memory;
  #open?: { readonly session: Session; readonly saving: Autosave };

  constructor(host: ReactiveElement, memory: Memory) {
    this.memory = memory;
    memory.watchers.add(() => this.#open?.saving.refresh());
    host.addController(this);
  }

  /** Resumes a session from what is stored under `key`, and stores it there from now on. */
  start(session: Session, key: string, store: StringStore = sessionsIn(this.memory)): void {
    this.stop();
    this.#open = { session, saving: autosave(session, { store, key }) };
  }

  /** What is stored stays, to come back to. */
  stop(): void {
    this.#open?.saving.stop();
    this.#open = undefined;
  }

  /** Leaves on purpose, by the session's rule, and forgets the session. */
  leave(): void {
    const open = this.#open;
    open?.session.leave();
    this.#open = undefined;
    open?.saving.forget();
  }

  hostConnected(): void {
    for (const type of LEAVING_EVENTS) addEventListener(type, this.#saveClock);
  }

  hostDisconnected(): void {
    for (const type of LEAVING_EVENTS) removeEventListener(type, this.#saveClock);
  }

  readonly #saveClock = (): void => this.#open?.saving.saveClock();
}
