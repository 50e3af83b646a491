import { Task, TaskStatus, type TaskConfig } from '@lit/task';
import type { ReactiveController, ReactiveElement } from 'lit';

/** A Lit task that runs only while its element is in the page. One that was cut short starts again on the element's return. */
export class Job<Args extends readonly unknown[], Value> extends Task<Args, Value> implements ReactiveController {
  readonly #host: ReactiveElement;
  #wasCutShort = false;
  #args?: Args;

  constructor(host: ReactiveElement, { task, onComplete, onError, ...config }: TaskConfig<Args, Value>) {
    super(host, {
      ...config,
      task: (args, options) => task((this.#args = args), options),
      onComplete: (value) => this.#wasCutShort || onComplete?.(value),
      onError: (error) => this.#wasCutShort || onError?.(error),
    });
    this.#host = host;
  }

  get isPending(): boolean {
    return this.status === TaskStatus.PENDING;
  }

  /** The value of the newest run, once it is there. */
  get result(): Value | undefined {
    return this.status === TaskStatus.COMPLETE ? this.value : undefined;
  }

  /** What the newest run threw. Wrapped, since anything may be thrown. */
  get failure(): { readonly error: unknown } | undefined {
    return this.status === TaskStatus.ERROR ? { error: this.error } : undefined;
  }

  /** Runs again with the same arguments. */
  readonly retry = (): void => void this.run(this.#args);

  override hostUpdate(): void {
    if (this.#host.isConnected) super.hostUpdate();
  }

  hostConnected(): void {
    if (!this.#wasCutShort) return;
    this.#wasCutShort = false;
    this.retry();
  }

  hostDisconnected(): void {
    this.#wasCutShort = this.isPending;
    this.abort();
  }
}
