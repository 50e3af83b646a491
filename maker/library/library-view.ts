import { View } from '../view.js';
import { library } from './store.js';

/** A view of what is stored. It loads when it is shown, and again after each change, in this tab or another. */
export abstract class LibraryView extends View {
  #stopWatching?: () => void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stopWatching = library.watch(() => void this.load());
    void this.load();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopWatching?.();
  }

  protected abstract load(): Promise<void>;
}
