import type { ReactiveController, ReactiveElement } from 'lit';

/** The focused element, looking into shadow roots. */
function focused(root: DocumentOrShadowRoot): Element | null {
  const active = root.activeElement;
  return (active?.shadowRoot && focused(active.shadowRoot)) ?? active;
}

/** Keeps the focus inside an element when an update removes or hides what held it. It never takes it from elsewhere. */
export class FocusController implements ReactiveController {
  readonly #host: ReactiveElement;
  #held?: Element | null;
  #check?: Promise<void>;
  readonly #isSteady?: () => boolean;

  /** `isSteady` is asked after each update. If it hid nothing, the check is skipped, since that forces a layout. */
  constructor(host: ReactiveElement, isSteady?: () => boolean) {
    this.#host = host;
    this.#isSteady = isSteady;
    host.addController(this);
  }

  hostUpdate(): void {
    // Not `:focus-within`, which stops matching while the window is in the background.
    const { activeElement } = this.#host.getRootNode() as Partial<Document>;
    if (this.#host.contains(activeElement ?? null)) this.#held = focused(this.#host.ownerDocument);
  }

  hostUpdated(): void {
    const isSteady = this.#isSteady?.() && this.#held?.isConnected;
    if (isSteady && !this.#check) this.#held = undefined;
    if (!this.#held) return;
    // Waits for the elements inside, whose updates are queued behind this one, and for any update that follows at once.
    const check = this.#host.updateComplete.then(() => {
      if (check === this.#check && !this.#host.isUpdatePending) this.#rescue();
    });
    this.#check = check;
  }

  #rescue(): void {
    this.#check = undefined;
    const held = this.#held;
    const document = this.#host.ownerDocument;
    const active = focused(document);
    this.#held = undefined;
    if (!held || (active !== held && active !== document.body)) return;
    const isGone = !held.getClientRects().length || !!held.closest('[inert]') || getComputedStyle(held).visibility === 'hidden';
    if (isGone || held.matches('[data-waiting]')) this.#host.focus({ preventScroll: true });
  }
}
