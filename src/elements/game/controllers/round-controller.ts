import type { ReactiveController } from 'lit';
import type { HangmanError } from '../../core/errors.js';
import { HangmanGame } from '../../core/game/hangman-game.js';
import { fire } from '../shared/events.js';
import { ListController, listRequest, sameFields, type ListRequest } from '../shared/list-controller.js';
import { asHangmanError } from '../text/describe-error.js';
import type { GameAttributes } from './game-attributes.js';
import { roundRequest, toOptions, type RoundRequest } from './round-request.js';
import { STARTER_WORDS } from './starter-words.js';

/** How long a source may be silent before the player is offered a retry. It is still waited for. */
const PATIENCE_MS = 4000;

interface Request {
  readonly list: ListRequest;
  readonly round: RoundRequest;
}

export interface RoundHooks {
  /** The keys' language where neither the page nor the list names one. */
  readonly defaultLocale: () => string;
  /** False while the host holds the game. */
  readonly isActive: () => boolean;
  readonly onStart: (game: HangmanGame) => void;
}

/** Starts a round whenever the attributes ask for another. The newest request wins. */
export class RoundController implements ReactiveController {
  game?: HangmanGame;
  error?: HangmanError;
  slow = false;
  readonly list: ListController;
  readonly #host: GameAttributes;
  readonly #hooks: RoundHooks;
  #request?: Request;
  #pending?: AbortController;
  #latest?: Promise<void>;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: GameAttributes, hooks: RoundHooks) {
    this.#host = host;
    this.#hooks = hooks;
    this.list = new ListController(host, () => this.#restartTimer());
    host.addController(this);
  }

  get wanted(): Request {
    return { list: listRequest(this.#host, { words: STARTER_WORDS, locale: 'en' }), round: roundRequest(this.#host) };
  }

  /** Called before each update. */
  sync(): void {
    if (!this.#hooks.isActive()) return this.stop();
    const { list, round } = this.wanted;
    const isCurrent = this.#request && sameFields(list, this.#request.list) && sameFields(round, this.#request.round);
    if (!isCurrent && this.#host.isConnected) void this.start();
  }

  /** Settles once the newest request has become a round or an error. */
  async start(): Promise<void> {
    this.#cancel();
    const { signal } = (this.#pending = new AbortController());
    const aborted = new Promise<void>((resolve) => signal.addEventListener('abort', () => resolve()));
    this.#request = this.wanted;
    this.game = this.error = undefined;
    this.#restartTimer();
    this.#host.requestUpdate();
    this.#latest = Promise.race([this.#draw(this.#request, signal), aborted]);
    for (let awaited; awaited !== this.#latest;) await (awaited = this.#latest);
  }

  /** Starts over, with a fresh download if the last one hangs. */
  retry(): void {
    if (!this.list.source) this.list.close();
    void this.start();
  }

  stop(): void {
    this.#cancel();
    this.list.close();
    this.game = this.error = this.#request = undefined;
  }

  hostDisconnected(): void {
    // A round in play survives a move in the page; one still loading is asked for again.
    if (this.#pending) this.#request = undefined;
    this.#cancel();
  }

  async #draw({ list, round }: Request, signal: AbortSignal): Promise<void> {
    const result = await this.list
      .open(list)
      .then((source) =>
        HangmanGame.from(source, {
          ...toOptions(round),
          locale: round.wordsLang ?? source.locale ?? this.#hooks.defaultLocale(),
          signal,
        }),
      )
      .catch(asHangmanError);
    if (signal.aborted) return;
    this.#pending = undefined;
    this.#cancel();
    this.#host.requestUpdate();
    if (result instanceof HangmanGame) this.#hooks.onStart((this.game = result));
    else fire(this.#host, 'hangman-error', { error: (this.error = result) });
  }

  #restartTimer(): void {
    clearTimeout(this.#timer);
    this.slow = false;
    if (!this.#pending) return;
    this.#timer = setTimeout(() => {
      this.slow = true;
      this.#host.requestUpdate();
    }, PATIENCE_MS);
  }

  #cancel(): void {
    this.#pending?.abort();
    this.#pending = undefined;
    this.#restartTimer();
  }
}
