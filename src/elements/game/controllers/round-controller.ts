import type { ReactiveController } from 'lit';
import type { HangmanError } from '../../../core/errors.js';
import { HangmanGame } from '../../../core/game/hangman-game.js';
import { msUntilTomorrow } from '../../../core/modes/daily.js';
import { Session } from '../../../core/modes/session.js';
import type { WordSource } from '../../../core/word.js';
import { isWordList } from '../../../core/words/word-list.js';
import { fire } from '../../shared/events.js';
import { ListController } from '../../shared/list-controller.js';
import { sameFields } from '../../shared/same-fields.js';
import { asHangmanError } from '../../text/describe-error.js';
import type { GameAttributes } from '../game-attributes.js';
import { toOptions, type GameRequest } from '../requests.js';
import type { MemoryController } from '../../shared/memory-controller.js';

/** How long a source may be silent before the player is offered a retry. It is still waited for. */
const PATIENCE_MS = 4000;

export interface RoundHooks {
  readonly request: () => GameRequest;
  /** The keys' language where neither the page nor the list names one. */
  readonly defaultLocale: () => string;
  /** Tries to change the request after nothing matched it. */
  readonly widen: () => boolean;
  readonly onStart: (game: HangmanGame) => void;
}

/** Starts a round whenever the request changes. The newest request wins. */
export class RoundController implements ReactiveController {
  game?: HangmanGame;
  session?: Session;
  error?: HangmanError;
  slow = false;
  readonly list: ListController;
  readonly #host: GameAttributes;
  readonly #memory: MemoryController;
  readonly #hooks: RoundHooks;
  #request?: GameRequest;
  #savedAs?: string;
  #pending?: AbortController;
  #latest?: Promise<void>;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: GameAttributes, memory: MemoryController, hooks: RoundHooks) {
    this.#host = host;
    this.#memory = memory;
    this.#hooks = hooks;
    this.list = new ListController(host, () => this.#restartTimer());
    host.addController(this);
  }

  /** Starts a round if the one on show is not the one asked for. */
  sync(): void {
    if (!this.#isCurrent(this.#hooks.request()) && this.#host.isConnected) void this.start();
  }

  /** Settles once the newest request has become a round or an error. */
  async start(): Promise<void> {
    this.#pending?.abort();
    const { signal } = (this.#pending = new AbortController());
    const aborted = new Promise<void>((resolve) => signal.addEventListener('abort', () => resolve()));
    const request = this.#hooks.request();
    if (!this.#isCurrent(request)) this.session = undefined;
    this.#request = request;
    this.game = this.error = undefined;
    this.#restartTimer();
    this.#host.requestUpdate();
    this.#latest = Promise.race([this.#draw(request, signal), aborted]);
    for (let awaited; awaited !== this.#latest;) await (awaited = this.#latest);
  }

  /** Starts over, with a fresh download if the last one hangs. */
  retry(): void {
    if (!this.list.source) this.list.close();
    void this.start();
  }

  stop(): void {
    this.game = this.session = this.error = this.#request = undefined;
    this.hostDisconnected();
    this.list.close();
  }

  remember(): void {
    const [saved, key] = [this.#savedAs && this.session?.save(), this.#savedAs];
    if (saved && key) this.#memory.update(() => ({ round: { ...saved, key } }));
  }

  hostConnected(): void {
    this.#restartTimer();
  }

  hostDisconnected(): void {
    // A round in play survives a move in the page; one still loading is asked for again.
    if (this.#pending) this.#request = undefined;
    this.#pending?.abort();
    this.#pending = undefined;
    this.#restartTimer();
  }

  #isCurrent({ list, round, storageKey }: GameRequest): boolean {
    const current = this.#request;
    return !!current && sameFields(list, current.list) && sameFields(round, current.round) && storageKey === current.storageKey;
  }

  async #draw(request: GameRequest, signal: AbortSignal): Promise<void> {
    const result = await this.list
      .open(request.list)
      .then((source) => {
        signal.throwIfAborted();
        return this.session?.next(signal) ?? this.#openSession(source, request, signal);
      })
      .catch(asHangmanError);
    if (signal.aborted) return;
    this.#pending = undefined;
    this.#restartTimer();
    this.#host.requestUpdate();
    if (result instanceof HangmanGame) this.#hooks.onStart((this.game = result));
    else if (result.code === 'no-match' && this.#hooks.widen()) void this.start();
    else fire(this.#host, 'hangman-error', { error: (this.error = result) });
  }

  #openSession(source: WordSource, request: GameRequest, signal: AbortSignal): HangmanGame | Promise<HangmanGame> {
    const { list, round, storageKey } = request;
    const locale = list.locale ?? source.locale ?? this.#hooks.defaultLocale();
    const session = (this.session = new Session(source, { ...toOptions(request), locale }));
    // Part of the stored format: a round is taken up only under the same key.
    const rules = [round.lives, round.wordLength, round.category, round.difficulty, round.given, round.rounds, round.daily];
    this.#savedAs =
      storageKey && [isWordList(source) ? source.fingerprint : '', list.locale, list.alphabet, list.seed, ...rules].join('|');
    const saved = this.#memory.data.round;
    try {
      return (saved && saved.key === this.#savedAs && session.resume(saved)) || session.next(signal);
    } catch {
      // A damaged round is not worth stopping the game for.
      return session.next(signal);
    }
  }

  /** Redraws when a load has become slow, or when midnight brings a new daily word. */
  #restartTimer(): void {
    clearTimeout(this.#timer);
    this.slow = false;
    if (!this.#host.isConnected || (!this.#pending && this.session?.day === undefined)) return;
    const redraw = (): void => {
      if (this.#pending) this.slow = true;
      else this.#restartTimer();
      this.#host.requestUpdate();
    };
    this.#timer = setTimeout(redraw, this.#pending ? PATIENCE_MS : msUntilTomorrow(new Date()));
  }
}
