import type { ReactiveController, ReactiveElement } from 'lit';

/** Updates an element when time alone has changed what it shows. */
export class Alarm implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #delay: () => number | undefined;
  #timer?: ReturnType<typeof setTimeout>;

  /** `delay` is asked after each update, for the milliseconds until the next is due. */
  constructor(host: ReactiveElement, delay: () => number | undefined) {
    this.#host = host;
    this.#delay = delay;
    host.addController(this);
  }

  hostUpdated(): void {
    clearTimeout(this.#timer);
    const delay = this.#host.isConnected ? this.#delay() : undefined;
    if (delay !== undefined) this.#timer = setTimeout(() => this.#host.requestUpdate(), delay);
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }
}
