import { retryDelay, type Timing } from './timing.js';

/** Sends batch after batch, one at a time, and backs off while that fails. */
export class SendLoop {
  readonly #timing: Timing;
  /** Says whether there was anything to send. */
  readonly #sendBatch: () => Promise<boolean>;
  readonly #onPause: (() => void) | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #attempt: Promise<void> | undefined;
  #failure: unknown;
  #failures = 0;
  #wanted = false;
  #stopped = false;

  constructor(timing: Timing, sendBatch: () => Promise<boolean>, onPause?: () => void) {
    this.#timing = timing;
    this.#sendBatch = sendBatch;
    this.#onPause = onPause;
  }

  get stopped(): boolean {
    return this.#stopped;
  }

  /** Sends now, or straight after the request that is under way. */
  wake(): void {
    this.#wanted = true;
    if (!this.#stopped) this.#attempt ??= this.#run();
  }

  /** What the last attempt threw, if it failed. It waits for one that is under way. */
  async failure(): Promise<unknown> {
    await this.#attempt;
    return this.#failure;
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#retry);
  }

  async #run(): Promise<void> {
    clearTimeout(this.#retry);
    try {
      while (this.#wanted && !this.#stopped) {
        this.#wanted = false;
        if (await this.#sendBatch()) this.#wanted = true;
        this.#failures = 0;
        this.#failure = undefined;
      }
    } catch (error) {
      // Whatever stopped the whole request, a wrong class code too, can be put right: the items stay.
      this.#failure = error;
      if (!this.#stopped) this.#retry = setTimeout(() => this.wake(), retryDelay(++this.#failures, this.#timing));
    }
    this.#attempt = undefined;
    this.#onPause?.();
  }
}
