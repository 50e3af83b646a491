import type { ReactiveController, ReactiveElement } from 'lit';
import type { ScoreErrorCode, ScoreStore } from '../../../scores.js';
import { Job } from '../../shared/job.js';
import { openStore, storeWatchers, type OpenStore, type StoreChoice } from '../shared/open-store.js';

export interface Waiting {
  readonly count: number;
  readonly cause?: ScoreErrorCode;
}

/** The element's store, and the results that wait in it to be sent. */
export class StoreStatus implements ReactiveController {
  readonly #opening: Job<unknown[], OpenStore>;
  readonly #waiting: Job<[ScoreStore | undefined], Waiting | undefined>;
  #stopWatching?: () => void;

  constructor(host: ReactiveElement & StoreChoice) {
    this.#opening = new Job(host, {
      args: (): unknown[] => [host.store, host.sheet, host.classCode, host.storageKey],
      task: (): Promise<OpenStore> => openStore(host),
      onComplete: ({ store }): void => this.#watch(store),
    });
    this.#waiting = new Job(host, {
      args: (): [ScoreStore | undefined] => [this.opened?.store],
      task: ([store]): Promise<Waiting> | undefined => store?.pending?.(),
    });
    host.addController(this);
  }

  get opened(): OpenStore | undefined {
    return this.#opening.result;
  }

  get waiting(): Waiting | undefined {
    return this.#waiting.value;
  }

  hostConnected(): void {
    storeWatchers.add(this.#waiting.retry);
    this.#watch(this.opened?.store);
  }

  hostDisconnected(): void {
    storeWatchers.delete(this.#waiting.retry);
    this.#stopWatching?.();
  }

  #watch(store: ScoreStore | undefined): void {
    this.#stopWatching?.();
    this.#stopWatching = store?.onSettled?.(this.#waiting.retry);
  }
}
