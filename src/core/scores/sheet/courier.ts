import type { Outbox } from './outbox.js';
import { MAX_BATCH, type Settlement } from './protocol.js';
import { readSettlements } from './replies.js';
import { retryDelay, type Timing } from './timing.js';
import type { WebApp } from './web-app.js';

export interface CourierEvents {
  settled(id: string, outcome: Settlement): void;
  /** An attempt failed, and what is left waits for the next. */
  delayed(): void;
}

/** Empties the outbox into the sheet, one request at a time, and backs off while that fails. */
export class Courier {
  readonly #outbox: Outbox;
  readonly #webApp: WebApp;
  readonly #timing: Timing;
  readonly #events: CourierEvents;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #wanted = false;
  #running = false;
  #stopped = false;

  constructor(outbox: Outbox, webApp: WebApp, timing: Timing, events: CourierEvents) {
    this.#outbox = outbox;
    this.#webApp = webApp;
    this.#timing = timing;
    this.#events = events;
  }

  /** Sends now, or straight after the request that is under way. */
  wake(): void {
    this.#wanted = true;
    if (!this.#running && !this.#stopped) void this.#run();
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#retry);
  }

  async #run(): Promise<void> {
    clearTimeout(this.#retry);
    this.#running = true;
    try {
      while (this.#wanted && !this.#stopped) {
        this.#wanted = false;
        await this.#sendBatch();
        this.#failures = 0;
      }
    } catch {
      // Whatever stopped the whole request, a wrong class code too, can be put right: the results stay.
      if (!this.#stopped) this.#retry = setTimeout(() => this.wake(), retryDelay(++this.#failures, this.#timing));
      this.#events.delayed();
    } finally {
      this.#running = false;
    }
  }

  async #sendBatch(): Promise<void> {
    const results = (await this.#outbox.waiting()).slice(0, MAX_BATCH);
    if (!results.length) return;
    const ids = results.map(({ id }) => id);
    for (const [id, outcome] of readSettlements(await this.#webApp.send({ action: 'add', results }), ids)) {
      await this.#outbox.remove(id);
      this.#events.settled(id, outcome);
    }
    this.#wanted = true;
  }
}
