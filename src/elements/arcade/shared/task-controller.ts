import type { ReactiveController, ReactiveElement } from 'lit';
import { sameFields } from '../../shared/same-fields.js';

/** Runs one asynchronous job at a time for an element. The newest wins, and removing the element aborts it. */
export class TaskController<Value> implements ReactiveController {
  value?: Value;
  /** Wrapped, since anything may be thrown. */
  failure?: { readonly error: unknown };
  readonly #host: ReactiveElement;
  readonly #onError?: (error: unknown) => void;
  #job?: (signal: AbortSignal) => Promise<Value>;
  #inputs?: object;
  #pending?: AbortController;

  constructor(host: ReactiveElement, onError?: (error: unknown) => void) {
    this.#host = host;
    this.#onError = onError;
    host.addController(this);
  }

  get isPending(): boolean {
    return !!this.#pending;
  }

  /** Runs `job` afresh if `inputs` differ from the last call's, and says whether they did. */
  follow(inputs: object, job: (signal: AbortSignal) => Promise<Value>): boolean {
    if (!this.#host.isConnected || (this.#inputs && sameFields(inputs, this.#inputs))) return false;
    this.#inputs = inputs;
    this.value = undefined;
    this.run(job);
    return true;
  }

  /** Keeps the old value on show until the new one is there. */
  run(job: (signal: AbortSignal) => Promise<Value>): void {
    this.cancel();
    this.#job = job;
    void this.#settle(job, (this.#pending = new AbortController()).signal);
    this.#host.requestUpdate();
  }

  readonly retry = (): void => {
    if (this.#job) this.run(this.#job);
  };

  cancel(): void {
    this.#pending?.abort();
    this.#pending = this.failure = undefined;
  }

  hostConnected(): void {
    if (this.#pending) this.retry();
  }

  hostDisconnected(): void {
    this.#pending?.abort();
  }

  async #settle(job: (signal: AbortSignal) => Promise<Value>, signal: AbortSignal): Promise<void> {
    try {
      const value = await job(signal);
      if (signal.aborted) return;
      this.value = value;
    } catch (error) {
      if (signal.aborted) return;
      this.failure = { error };
    }
    this.#pending = undefined;
    this.#host.requestUpdate();
    if (this.failure) this.#onError?.(this.failure.error);
  }
}
