import type { ReactiveController, ReactiveElement } from 'lit';
import type { HangmanError } from '../../../core/errors.js';
import type { GameState } from '../../../core/game/types.js';
import { msUntilTomorrow } from '../../../core/modes/daily.js';
import type { Playable } from '../../../core/modes/playable.js';
import { Session } from '../../../core/modes/session.js';
import { finishInSlices } from '../../../core/slices.js';
import type { WordSource } from '../../../core/word.js';
import { isWordList } from '../../../core/words/word-pool.js';
import type { Memory } from '../../memory/memory.js';
import { Alarm } from '../../shared/alarm.js';
import { Job } from '../../shared/job.js';
import { part } from '../../shared/parts.js';
import { ListJob } from '../../shared/list-job.js';
import type { ListRequest } from '../../shared/list-request.js';
import { asHangmanError } from '../../text/describe-error.js';
import type { GameAutosave } from '../game-autosave.js';
import { sameRequest, toOptions, toQuery, type GameRequest } from '../requests.js';
import { Connection, type ConnectionHooks } from './connection.js';

const autosavePart = part('GameAutosave');

/** How long a source may be silent before the player is offered a retry. It is still waited for. */
const PATIENCE_MS = 4000;

/** A timer stands still while a computer sleeps, so the date is checked this often. */
const DATE_CHECK_MS = 60_000;
const WAKE_UPS = ['visibilitychange', 'focus'];

/** A session to open, or one that the page brought. */
export type Wanted = GameRequest | Playable;

export interface SessionHooks extends ConnectionHooks {
  readonly wanted: () => Wanted;
  readonly pageLocale: () => string;
  readonly onError: (error: HangmanError) => void;
}

const asRequest = (wanted: Wanted): GameRequest | undefined => ('subscribe' in wanted ? undefined : wanted);

function isSame(one: Wanted, other: Wanted, ignoresSource?: boolean): boolean {
  const [first, second] = [asRequest(one), asRequest(other)];
  return first && second ? sameRequest(first, second, ignoresSource) : one === other;
}

/** Keeps the session that the element's attributes ask for, with a round in it. */
export class SessionController implements ReactiveController {
  readonly list: ListJob;
  readonly #host: ReactiveElement;
  readonly #memory: Memory;
  readonly #hooks: SessionHooks;
  readonly #job: Job<[Wanted], void>;
  #open?: { readonly wanted: Wanted; readonly connection: Connection };
  /** Made for the first request with a `storageKey`. */
  #autosave?: GameAutosave;
  #askedAt = 0;
  /** The id of the round that was on show when the next was last asked for. */
  #askedAfter?: string;
  /** The id of the daily round on show, as of the last time that it was today's. */
  #todaysRound?: string;

  constructor(host: ReactiveElement, memory: Memory, hooks: SessionHooks) {
    this.#host = host;
    this.#memory = memory;
    this.#hooks = hooks;
    this.list = new ListJob(host, {
      request: (): ListRequest | undefined => asRequest(hooks.wanted())?.list,
      pageLocale: hooks.pageLocale,
    });
    this.#job = new Job<[Wanted], void>(host, {
      args: (): [Wanted] => [hooks.wanted()],
      // A new source waits for the next round, if this one has a move in it.
      argsEqual: ([one], [other]): boolean => isSame(one, other, this.#isBegun),
      task: ([wanted], { signal }): Promise<void> => this.#deal(wanted, signal),
      onError: (error): void => hooks.onError(asHangmanError(error)),
    });
    new Alarm(host, () => this.#nextChange);
    host.addController(this);
  }

  get connection(): Connection | undefined {
    return this.#open?.connection;
  }

  get session(): Session | undefined {
    return this.connection?.session;
  }

  get round(): GameState | undefined {
    return this.connection?.playable.state.round;
  }

  /** Cleared by a round that comes all the same, as from another tab. */
  get error(): HangmanError | undefined {
    const { failure } = this.#job;
    const isStuck = !this.round || this.connection?.roundId === this.#askedAfter;
    return failure && isStuck ? asHangmanError(failure.error) : undefined;
  }

  get isPending(): boolean {
    return this.#job.isPending;
  }

  get isSlow(): boolean {
    return this.#job.isPending && this.#patience <= 0;
  }

  hostConnected(): void {
    for (const type of WAKE_UPS) addEventListener(type, this.#wake);
  }

  hostDisconnected(): void {
    for (const type of WAKE_UPS) removeEventListener(type, this.#wake);
  }

  /** A new day replaces yesterday's word, unless the player is in the middle of it. */
  hostUpdate(): void {
    const { hasNext, label } = this.session ?? {};
    const isOutdated = hasNext && label && label.id === this.#todaysRound;
    this.#todaysRound = hasNext ? undefined : label?.id;
    if (isOutdated && !this.#isBegun) void this.#job.run();
  }

  /** Takes up a change of what is wanted now, ahead of the next update. */
  check(): void {
    this.list.hostUpdate();
    this.#job.hostUpdate();
  }

  /** Settles once the newest request has become a round or an error. */
  async next(): Promise<void> {
    this.list.hostUpdate();
    if (this.list.failure) this.list.retry();
    void this.#job.run();
    do {
      await this.#job.taskComplete.catch(() => undefined);
      await this.#host.updateComplete;
    } while (this.#job.isPending);
  }

  /** Starts over, with a fresh download if the last one hangs. */
  retry(): void {
    if (this.list.isPending) this.list.retry();
    void this.next();
  }

  /** Leaves the session on purpose, so that it is not come back to. */
  leave(): void {
    this.#autosave?.leave();
    // For a session that is not stored.
    this.session?.leave();
  }

  readonly #wake = (): void => {
    if (this.#todaysRound) this.#host.requestUpdate();
  };

  get #isBegun(): boolean {
    return this.round?.status === 'playing' && this.round.guesses.length > 0;
  }

  get #patience(): number {
    return Math.max(this.#askedAt, this.list.progressAt) + PATIENCE_MS - Date.now();
  }

  /** A load becomes slow, and midnight brings a new daily word. */
  get #nextChange(): number | undefined {
    if (this.#job.isPending) return this.isSlow ? undefined : this.#patience;
    return this.#todaysRound ? Math.min(DATE_CHECK_MS, msUntilTomorrow(new Date())) : undefined;
  }

  async #deal(wanted: Wanted, signal: AbortSignal): Promise<void> {
    this.#askedAt = Date.now();
    this.#askedAfter = this.connection?.roundId;
    if (this.#open && isSame(wanted, this.#open.wanted)) return this.#open.connection.next(signal);
    this.#autosave?.stop();
    this.connection?.close();
    this.#open = undefined;

    const playable = 'subscribe' in wanted ? wanted : await this.#create(wanted, signal);
    signal.throwIfAborted();
    const { round, finished } = playable.state;
    const connection = new Connection(playable, this.#hooks);
    this.#open = { wanted, connection };
    // A player who comes back to a round that was over gets the next, unless a summary or the day's result is to be seen.
    const isSpent = playable !== wanted && round?.status !== 'playing' && connection.session?.hasNext && !finished;
    if (!round || isSpent) await connection.next(signal);
    else this.#hooks.onEvent({ type: 'start', state: round });
  }

  async #create(request: GameRequest, signal: AbortSignal): Promise<Session> {
    const [list, Autosave] = await Promise.all([this.list.taskComplete, request.storageKey ? autosavePart.load() : undefined]);
    const source = list as WordSource;
    if (request.round.rounds === 'all' && isWordList(source)) {
      const onShare = (share: number): void => this.list.showProgress({ loaded: share, total: 1 });
      await finishInSlices(source.counting(toQuery(request.round)), onShare, signal);
    }
    signal.throwIfAborted();
    if (Autosave) this.#autosave ??= new Autosave(this.#host, this.#memory);
    // Of a page's equal sources the newest is asked, since it closes over the page's newest data.
    const newest: WordSource = { next: (...args) => (asRequest(this.#hooks.wanted())?.list.source ?? source).next(...args) };
    const session = new Session(isWordList(source) ? source : newest, { ...toOptions(request), ...this.list.keysFor(source) });
    if (request.storageKey) this.#autosave?.startFor(request, session);
    return session;
  }
}
