import type { ReactiveController, ReactiveElement } from 'lit';

/** Shows a new screen or round from its top. On a phone, the button that leads there is often far down the last one. */
export class ScrollController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #shown: () => readonly unknown[];
  #last?: string;
  /** A tag that changes by itself, as when its list arrives, must not move the page. */
  #wasPressed = false;

  /** `shown` gives values that tell one screen or round from the next. */
  constructor(host: ReactiveElement, shown: () => readonly unknown[]) {
    this.#host = host;
    this.#shown = shown;
    host.addController(this);
    for (const type of ['click', 'keydown']) host.addEventListener(type, () => (this.#wasPressed = true), { capture: true });
  }

  hostUpdated(): void {
    const shown = JSON.stringify(this.#shown());
    if (shown === this.#last) return;
    if (this.#wasPressed && this.#host.getBoundingClientRect().top < 0) this.#host.scrollIntoView({ block: 'start' });
    this.#last = shown;
    this.#wasPressed = false;
  }
}
