// Keeps a session in a store of strings, and level with other tabs.
import { SESSION_VERSION, type SavedSession } from '../modes/saved-session.js';
import type { Session } from '../modes/session.js';
import { newId } from '../random.js';
import { isWordList } from '../words/word-pool.js';
import { resumeFitted, type StoredSession } from './edited-list.js';

/** `localStorage` is one. Any method may throw. */
export interface StringStore {
  getItem(key: string): string | null | undefined;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

export interface AutosaveOptions {
  /** Pass `() => localStorage`, since a browser that blocks storage throws as soon as it is named. */
  readonly store: StringStore | (() => StringStore);
  readonly key: string;
  /** Pass `window`, to follow other tabs as they play, and to store the clock when the page is left. */
  readonly events?: Record<'addEventListener' | 'removeEventListener', (type: string, listener: () => void) => void>;
}

export interface Autosave {
  /** False while the store is full or blocked, or holds a newer release's save. The session plays on regardless. */
  readonly isStored: boolean;
  /** Takes up what another tab has stored, and tells whether play has moved on there. It also runs before each move. */
  readonly refresh: () => boolean;
  /** Stores the time since the last move, which a reload would otherwise give back. */
  readonly saveClock: () => void;
  /** Stops storing. What is stored stays, to come back to. */
  readonly stop: () => void;
  /** Stops storing, and removes the save. */
  readonly forget: () => void;
}

/** A page that was asleep or cached gets no `storage` event. */
const WAKING_EVENTS = ['storage', 'pageshow', 'focus'];
export const LEAVING_EVENTS = ['pagehide', 'visibilitychange', 'blur'];

/** Two tabs' clocks never agree exactly, and must not correct each other for ever. */
const CLOCK_TOLERANCE_MS = 500;

export const ownersKey = (key: string, owner: string | undefined): string => (owner === undefined ? key : `${key}|${owner}`);

function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** The same for two saves that differ in their clocks alone. */
function placeOf({ round, played, isStopped }: SavedSession): string {
  return JSON.stringify([round?.id, round?.game.guesses, round?.game.gaveUp, played.length, isStopped]);
}

/** Resumes a session from what is stored for its owner, and stores each change from then on. */
export function autosave(session: Session, { store, key, events }: AutosaveOptions): Autosave {
  const name = ownersKey(key, session.owner);
  const open = (): StringStore => (typeof store === 'function' ? store() : store);
  const read = (): string | undefined => attempt(() => open().getItem(name)) ?? undefined;
  /** Makes this tab's first write a change, so that an open tab hears of it and can answer with its clock. */
  const tab = newId();
  let seen: string | undefined;
  let place: string | undefined;
  let isNewer = false;
  /** Whether what is stored belongs to another list or game. */
  let isForeign = false;
  let isResuming = false;
  let isStored = true;

  function write(): void {
    const { source } = session;
    const saved = { ...session.save(), list: isWordList(source) ? source.fingerprint : undefined, tab };
    place = placeOf(saved);
    isStored = false;
    if (isNewer) return;
    attempt(() => {
      open().setItem(name, JSON.stringify(saved));
      isStored = true;
      isForeign = false;
    });
    seen = read();
  }

  /** Time that this tab has counted in the same round is kept, unless the other has taken a move back. */
  function withOwnClock(saved: StoredSession): StoredSession {
    const { round } = saved;
    const own = session.game?.state;
    const ahead = session.elapsed - saved.elapsed;
    const isSameRound = round && round.id === session.label?.id && own?.status === 'playing';
    if (!isSameRound || ahead <= 0 || round.game.guesses.length < own.guesses.length || session.state.stopped) return saved;
    return {
      ...saved,
      elapsed: session.elapsed,
      round: { ...round, game: { ...round.game, elapsed: round.game.elapsed + ahead } },
    };
  }

  function takeUp(saved: StoredSession): boolean {
    const hasMoved = placeOf(saved) !== place;
    const ahead = session.elapsed - saved.elapsed;
    if (hasMoved || ahead < -CLOCK_TOLERANCE_MS) {
      isResuming = true;
      isForeign = !attempt(() => saved.options.owner === session.owner && resumeFitted(session, withOwnClock(saved)));
      isResuming = false;
      if (!isForeign) place = placeOf(saved);
    } else if (ahead > CLOCK_TOLERANCE_MS && session.game) write();
    return hasMoved && !isForeign;
  }

  function refresh(): boolean {
    const text = read();
    if (text === seen || isResuming) return false;
    seen = text;
    const saved = attempt(() => JSON.parse(text ?? '') as StoredSession | null);
    isNewer = Number(saved?.version) > SESSION_VERSION;
    // A damaged save is not worth stopping the game for.
    return !!saved && !isNewer && !!attempt(() => takeUp(saved));
  }

  function saveChange(): void {
    if (!isResuming && session.game && !refresh()) write();
  }

  function saveClock(): void {
    if (!refresh() && seen !== undefined && !isForeign) saveChange();
  }

  function listen(method: 'addEventListener' | 'removeEventListener'): void {
    for (const type of WAKING_EVENTS) events?.[method](type, refresh);
    for (const type of LEAVING_EVENTS) events?.[method](type, saveClock);
  }

  refresh();
  const unsubscribe = session.subscribe(saveChange);
  session.catchUp = refresh;
  listen('addEventListener');

  function stop(): void {
    unsubscribe();
    listen('removeEventListener');
    if (session.catchUp === refresh) session.catchUp = undefined;
  }

  return {
    get isStored(): boolean {
      return isStored;
    },
    refresh,
    saveClock,
    stop,
    forget(): void {
      refresh();
      stop();
      if (!isNewer && !isForeign) attempt(() => open().removeItem(name));
    },
  };
}
