import type { ReactiveElement } from 'lit';
import type { HangmanError } from '../../../core/errors.js';
import { msUntilTomorrow } from '../../../core/modes/daily.js';
import { Session } from '../../../core/modes/session.js';
import { finishInSlices } from '../../../core/slices.js';
import type { WordSource } from '../../../core/word.js';
import { isWordList } from '../../../core/words/word-pool.js';
import type { Memory } from '../../memory/memory.js';
import { Alarm } from '../../shared/alarm.js';
import { fire } from '../../shared/events.js';
import { Job } from '../../shared/job.js';
import { part } from '../../shared/parts.js';
import { ListJob } from '../../shared/list-job.js';
import type { ListRequest } from '../../shared/list-request.js';
import { asHangmanError } from '../../text/describe-error.js';
import type { GameAutosave } from '../game-autosave.js';
import { sameRequest, toOptions, toQuery, type GameRequest } from '../requests.js';

const autosavePart = part('GameAutosave');

/** How long a source may be silent before the player is offered a retry. It is still waited for. */
const PATIENCE_MS = 4000;

/** A session to open, one that the page brought, or none while the page holds the round itself. */
export type Wanted = GameRequest | Session | undefined;

export interface SessionHooks {
  readonly wanted: () => Wanted;
  readonly pageLocale: () => string;
  readonly onError: (error: HangmanError) => void;
  /** Called with each new session, before its first round is drawn. Returns the way to let go of it. */
  readonly follow: (session: Session) => () => void;
}

const asRequest = (wanted: Wanted): GameRequest | undefined => (wanted && 'list' in wanted ? wanted : undefined);

function isSame(one: Wanted, other: Wanted): boolean {
  const [first, second] = [asRequest(one), asRequest(other)];
  return first && second ? sameRequest(first, second) : one === other;
}

/** Keeps the session that the element's attributes ask for, with a round in it. */
export class SessionController {
  readonly list: ListJob;
  readonly #host: ReactiveElement;
  readonly #memory: Memory;
  readonly #hooks: SessionHooks;
  readonly #job: Job<[Wanted], void>;
  #open?: { readonly wanted: Wanted; readonly session: Session; readonly release: () => void };
  /** Made for the first request with a `storageKey`. */
  #autosave?: GameAutosave;
  #askedAt = 0;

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
      argsEqual: ([one], [other]): boolean => isSame(one, other),
      task: ([wanted], { signal }): Promise<void> => this.#deal(wanted, signal),
      onError: (error): void => hooks.onError(asHangmanError(error)),
    });
    new Alarm(host, () => this.#nextChange);
  }

  get session(): Session | undefined {
    return this.#open?.session;
  }

  get error(): HangmanError | undefined {
    const { failure } = this.#job;
    return failure && !this.session?.game ? asHangmanError(failure.error) : undefined;
  }

  get isSlow(): boolean {
    return this.#job.isPending && this.#patience <= 0;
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

  get #patience(): number {
    return Math.max(this.#askedAt, this.list.progressAt) + PATIENCE_MS - Date.now();
  }

  /** A load becomes slow, and midnight brings a new daily word. */
  get #nextChange(): number | undefined {
    if (this.#job.isPending) return this.isSlow ? undefined : this.#patience;
    return this.session?.hasNext === false ? msUntilTomorrow(new Date()) : undefined;
  }

  async #deal(wanted: Wanted, signal: AbortSignal): Promise<void> {
    this.#askedAt = Date.now();
    if (this.#open && isSame(wanted, this.#open.wanted)) {
      await this.#open.session.next(signal);
      return;
    }
    this.#autosave?.stop();
    this.#open?.release();
    this.#open = undefined;
    if (!wanted) return;

    const request = asRequest(wanted);
    const [source, Autosave] = await Promise.all([this.list.taskComplete, request?.storageKey ? autosavePart.load() : undefined]);
    if (request?.round.rounds === 'all' && isWordList(source)) {
      const onShare = (share: number): void => this.list.showProgress({ loaded: share, total: 1 });
      await finishInSlices(source.counting(toQuery(request.round)), onShare, signal);
    }
    signal.throwIfAborted();
    if (Autosave) this.#autosave ??= new Autosave(this.#host, this.#memory);
    const session = 'list' in wanted ? this.#create(wanted, source as WordSource) : wanted;
    // A player who comes back to a round that was over gets the next, unless a summary or the day's result is to be seen.
    const { round, finished } = session.state;
    const isSpent = round?.status !== 'playing' && session.hasNext && !finished;
    const drawing = !round || (isSpent && session !== wanted) ? session.next(signal) : undefined;
    this.#open = { wanted, session, release: this.#hooks.follow(session) };
    if (session.state.round) fire(this.#host, 'hangman-start', { state: session.state.round });
    await drawing;
  }

  #create(request: GameRequest, source: WordSource): Session {
    const session = new Session(source, { ...toOptions(request), ...this.list.keysFor(source) });
    if (request.storageKey) this.#autosave?.startFor(request, session);
    return session;
  }
}
