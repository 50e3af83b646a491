import { html, nothing, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import type { Result, ScoreStore } from '../../../scores.js';
import { fire } from '../../shared/events.js';
import { waitingReason } from '../text/format.js';
import type { ArcadeKey, ArcadeTranslate } from '../text/types.js';
import { announceChange, openStore, type StoreChoice } from './open-store.js';

/** Sends results to the element's store, and knows how the last one is doing. */
export class LogController implements ReactiveController {
  readonly #host: ReactiveElement & StoreChoice;
  #last?: { delivery: ArcadeKey };
  #stopWatching?: () => void;
  /** The latest line, on its way to the store. */
  #adding?: Promise<void>;

  constructor(host: ReactiveElement & StoreChoice) {
    this.#host = host;
    host.addController(this);
  }

  /** Logs one line under its own id, and fires `hangman-result`. It never rejects. */
  add(result: Result): Promise<void> {
    this.#adding = this.#deliver(result.id, (store) => store.add(result));
    fire(this.#host, 'hangman-result', { result });
    return this.#adding;
  }

  /** Names a guest's line that was logged without a name. */
  nameGuest(id: string, name: string): Promise<void> {
    const adding = this.#adding;
    return this.#deliver(id, async (store) => {
      await adding;
      return (await store.nameGuest?.(id, name)) ?? 'notSaved';
    });
  }

  clear(): void {
    this.#last = undefined;
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#stopWatching?.();
  }

  /** The status line. */
  render(t: ArcadeTranslate): TemplateResult {
    return html`<p class="quiet delivery" part="delivery" role="status">${this.#last ? t(this.#last.delivery) : nothing}</p>`;
  }

  async #deliver(id: string, send: (store: ScoreStore) => Promise<'saved' | 'waiting' | 'notSaved'>): Promise<void> {
    const status: { delivery: ArcadeKey } = { delivery: 'saving' };
    const show = (delivery: ArcadeKey): void => {
      status.delivery = delivery;
      this.#host.requestUpdate();
      announceChange();
    };
    this.#last = status;
    this.#host.requestUpdate();
    try {
      const { store, keeps } = await openStore(this.#host);
      let settled: ArcadeKey | undefined;
      this.#watch(store, id, (delivery) => show((settled = delivery)));
      const outcome = await send(store);
      const delivery = outcome === 'waiting' ? waitingReason((await store.pending?.())?.cause) : outcome;
      // A store that can send later has a lasting copy once it says "saved", whatever this browser keeps.
      const lasts = keeps || (store.onSettled && outcome === 'saved');
      show(settled ?? (lasts ? delivery : 'notKept'));
    } catch {
      show('notSaved');
    }
  }

  #watch(store: ScoreStore, id: string, onSettled: (delivery: ArcadeKey) => void): void {
    this.#stopWatching?.();
    if (!this.#host.isConnected) return;
    this.#stopWatching = store.onSettled?.((settledId, outcome) => {
      if (settledId === id) onSettled(outcome === 'saved' ? outcome : 'notSaved');
    });
  }
}
