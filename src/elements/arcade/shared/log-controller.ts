import { html, nothing, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import type { Result } from '../../../scores.js';
import { fire } from '../../shared/events.js';
import type { ArcadeTranslate } from '../text/types.js';
import { announceChange, openStore, type StoreChoice } from './open-store.js';

type Delivery = 'saving' | 'saved' | 'waiting' | 'notSaved' | 'notKept';

/** Sends results to the element's store, and knows how the last one is doing. */
export class LogController implements ReactiveController {
  readonly #host: ReactiveElement & StoreChoice;
  #last?: { id: string; delivery: Delivery };
  #stopWatching?: () => void;

  constructor(host: ReactiveElement & StoreChoice) {
    this.#host = host;
    host.addController(this);
  }

  async add(result: Result): Promise<void> {
    const show = (delivery: Delivery): void => {
      if (this.#last?.id === result.id) this.#last.delivery = delivery;
      this.#host.requestUpdate();
      if (delivery !== 'saving') announceChange();
    };
    this.#last = { id: result.id, delivery: 'saving' };
    show('saving');
    fire(this.#host, 'hangman-result', { result });
    try {
      const { store, keeps } = await openStore(this.#host);
      let settled: Delivery | undefined;
      this.hostDisconnected();
      if (this.#host.isConnected) {
        this.#stopWatching = store.onSettled?.((id, outcome) => {
          if (id === result.id) show((settled = outcome === 'saved' ? outcome : 'notSaved'));
        });
      }
      const outcome = await store.add(result);
      // A store that can send later has a lasting copy once it says "saved", whatever this browser keeps.
      show(settled ?? (keeps || (store.onSettled && outcome === 'saved') ? outcome : 'notKept'));
    } catch {
      show('notSaved');
    }
  }

  clear(): void {
    this.#last = undefined;
  }

  hostDisconnected(): void {
    this.#stopWatching?.();
  }

  render(t: ArcadeTranslate): TemplateResult {
    return html`<p class="quiet delivery" part="delivery" role="status">${this.#last ? t(this.#last.delivery) : nothing}</p>`;
  }
}
