import { View } from '../view.js';
import { library } from './store.js';

/** A view of what is stored. It loads when it is shown, and again after each change, in this tab or another. */
export abstract class LibraryView extends View {
  #stopWatching?: () => void;
  #isLoading = false;
  #isStale = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stopWatching = library.watch(() => void this.reload());
    void this.reload();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopWatching?.();
  }

  /** Changes that come during a load share one more, so that loads neither pile up nor overtake each other. */
  protected async reload(): Promise<void> {
    this.#isStale = true;
    if (this.#isLoading) return;
    this.#isLoading = true;
    try {
      while (this.#isStale) {
        this.#isStale = false;
        await this.load();
      }
    } finally {
      this.#isLoading = false;
    }
  }

  protected abstract load(): Promise<void>;
}
