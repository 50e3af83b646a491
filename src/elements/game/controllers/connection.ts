import type { GameState, Outcome } from '../../../core/game/types.js';
import type { Playable } from '../../../core/modes/playable.js';
import type { Session, SessionState } from '../../../core/modes/session.js';

/** Something that the page is told of. */
export type PlayEvent = { readonly state: GameState } & (
  | { readonly type: 'start' }
  | { readonly type: 'move'; readonly outcome: Outcome; readonly text: string }
  | { readonly type: 'end'; readonly after: SessionState; readonly id?: string; readonly day?: number }
);

export interface ConnectionHooks {
  readonly onChange: () => void;
  readonly onEvent: (event: PlayEvent) => void;
  readonly onFinish: (state: SessionState) => void;
  readonly onUnsent: (error: unknown) => void;
}

/** Not `instanceof`, since it may come from another copy of the package. */
const isSession = (playable: Playable): playable is Session => 'atStake' in playable;

/** What happened between two states of a session that is held elsewhere. */
function eventsBetween({ round: before, number }: SessionState, after: SessionState): PlayEvent[] {
  const state = after.round;
  if (!state) return [];
  const isOver = state.status !== 'playing';
  const wasOver = before?.status !== 'playing';
  const isNew = !before || number !== after.number || (wasOver && !isOver) || state.guesses.length < before.guesses.length;
  if (isNew) return [{ type: 'start', state }];
  const moves = state.guesses.slice(before.guesses.length);
  const events = moves.map(({ outcome, text }): PlayEvent => ({ type: 'move', state, outcome, text }));
  return isOver && !wasOver ? [...events, { type: 'end', state, after }] : events;
}

/** The element's link to what it plays. It sends one move at a time, since requests sent side by side can overtake each other. */
export class Connection {
  readonly playable: Playable;
  /** The same object, if it is a `Session` in this page, which also has a clock to pause and a word to say. */
  readonly session?: Session;
  readonly #hooks: ConnectionHooks;
  readonly #stops: (() => void)[];
  /** Counts the rounds that were seen. */
  #round = 0;
  /** Settles once every move so far has been answered. */
  #sending?: Promise<void>;

  constructor(playable: Playable, hooks: ConnectionHooks) {
    const session = isSession(playable) ? playable : undefined;
    let before = playable.state;
    this.playable = playable;
    this.session = session;
    this.#hooks = hooks;
    const stop = playable.subscribe(() => {
      const after = playable.state;
      // A `Session` tells its own events, as only it knows which moves were made in another tab.
      const events = session ? [] : eventsBetween(before, after);
      const hasFinished = after.finished && !before.finished && (!session || after.stopped);
      before = after;
      if (events[0]?.type === 'start') this.#round++;
      hooks.onChange();
      events.forEach(hooks.onEvent);
      if (hasFinished && this.isSeries) hooks.onFinish(after);
    });
    const stopWatching = session?.watch((event) => {
      hooks.onEvent(event);
      if (event.type === 'end' && event.after.finished && !event.after.stopped && session.mode.summary !== false)
        hooks.onFinish(event.after);
    });
    this.#stops = stopWatching ? [stop, stopWatching] : [stop];
  }

  get roundId(): string {
    return this.session?.label?.id ?? String(this.#round);
  }

  /** Whether the rounds count up to a summary. */
  get isSeries(): boolean {
    const { total, finished } = this.playable.state;
    const mode = this.session?.mode;
    return mode?.summary !== false && (!!total || finished || !!mode?.isOver);
  }

  get hasSummary(): boolean {
    return this.isSeries && this.playable.state.finished;
  }

  /** A move that was typed ahead is dropped if its round has ended by its turn. */
  move(name: 'guess' | 'solve' | 'revealLetter', text: string = ''): void {
    const { playable, roundId } = this;
    this.send(
      () => (roundId === this.roundId && playable.state.round?.status === 'playing' ? playable[name]?.(text) : undefined),
      (reply) => this.session ?? this.tellRefusal((reply as { outcome?: Outcome } | undefined)?.outcome, text),
    );
  }

  /** Tells of a move that changed no state. */
  tellRefusal(outcome: Outcome | undefined, text: string): void {
    const state = this.playable.state.round;
    if (state && (outcome === 'repeat' || outcome === 'invalid')) this.#hooks.onEvent({ type: 'move', state, outcome, text });
  }

  /** Runs `action` after those before it have been answered, and at once if there are none. */
  send(action: () => unknown, onReply?: (reply: unknown) => void): void {
    const run = (): unknown => {
      const reply = this.#isOpen && action();
      const finish = (value: unknown): unknown => this.#isOpen && onReply?.(value);
      return reply instanceof Promise ? reply.then(finish) : finish(reply);
    };
    const result = this.#sending ? this.#sending.then(run) : run();
    if (!(result instanceof Promise)) return;
    const sending = result
      .catch((error: unknown) => this.#isOpen && this.#hooks.onUnsent(error))
      .then(() => {
        if (this.#sending === sending) this.#sending = undefined;
      });
    this.#sending = sending;
  }

  async next(signal: AbortSignal): Promise<void> {
    if (this.#sending) await this.#sending;
    signal.throwIfAborted();
    await this.playable.next(signal);
  }

  close(): void {
    for (const stop of this.#stops.splice(0)) stop();
  }

  get #isOpen(): boolean {
    return this.#stops.length > 0;
  }
}
