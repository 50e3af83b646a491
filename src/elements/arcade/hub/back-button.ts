import type { ReactiveController, ReactiveElement } from 'lit';

export interface BackOptions {
  /** The field of `history.state` that marks this arcade's entries. */
  readonly field: () => string;
  /** Whether Back has a screen to close. */
  readonly canClose: () => boolean;
  readonly close: () => void;
}

/**
 * Makes the browser's Back close the screen on show. All screens share one entry of the history, with the page's own address.
 * That entry is never removed unasked, since `history.back()` in a frame may move the page around it.
 */
export class BackButton implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #options: BackOptions;
  #couldClose = false;
  #wasOnScreenEntry = false;

  constructor(host: ReactiveElement, options: BackOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  hostConnected(): void {
    this.#wasOnScreenEntry = this.#entry === 'screen';
    addEventListener('popstate', this.#onPopState);
  }

  hostDisconnected(): void {
    removeEventListener('popstate', this.#onPopState);
  }

  hostUpdated(): void {
    const canClose = this.#options.canClose();
    // A page's router keeps its own fields in the state. One that is no object has no room for a mark.
    const state: unknown = history.state;
    if (canClose && !this.#couldClose && this.#entry !== 'screen' && typeof state === 'object') {
      const field = this.#options.field();
      history.replaceState({ ...state, [field]: 'menu' }, '');
      history.pushState({ ...state, [field]: 'screen' }, '');
      this.#wasOnScreenEntry = true;
    }
    this.#couldClose = canClose;
  }

  get #entry(): unknown {
    return (history.state as Record<string, unknown> | null)?.[this.#options.field()];
  }

  /** A link to a part of the page fires this too, but leads to an entry with no mark. */
  readonly #onPopState = (): void => {
    const isBack = this.#wasOnScreenEntry && this.#entry === 'menu';
    this.#wasOnScreenEntry = this.#entry === 'screen';
    if (!isBack) return;
    // With nothing to close, the player meant to leave the page.
    if (!this.#options.canClose()) return history.back();
    this.#couldClose = false;
    this.#options.close();
    this.#host.requestUpdate();
  };
}
