import { isNameless, type GuestName } from '../guests.js';
import type { ScoreErrorCode } from '../score-error.js';
import { byTime } from '../stats.js';
import { isRanked } from '../tables.js';
import type { Result } from '../types.js';
import { causeOf } from './obstacle.js';
import type { Outbox } from './outbox.js';
import { MAX_BATCH, type Settlement } from './protocol.js';
import { readSettlements } from './replies.js';
import { SendLoop } from './send-loop.js';
import type { Timing } from './timing.js';
import type { WebApp } from './web-app.js';

export interface SenderEvents {
  /** The sheet has answered for this result, and for its guest's name if there was one. */
  settled(id: string, outcome: Settlement): void;
  /** Sending has stopped for now, and what is left waits for the next attempt. */
  paused(): void;
}

/** Sends the outbox's results to the sheet, and then the names that guests gave for them. */
export class ResultSender {
  readonly #outbox: Outbox;
  readonly #webApp: WebApp;
  readonly #timing: Timing;
  readonly #events: SenderEvents;
  readonly #loop: SendLoop;
  #holdTimer: ReturnType<typeof setTimeout> | undefined;
  /** The id of the result whose guest may be typing a name now. */
  #awaitingName: string | undefined;

  constructor(outbox: Outbox, webApp: WebApp, timing: Timing, events: SenderEvents) {
    this.#outbox = outbox;
    this.#webApp = webApp;
    this.#timing = timing;
    this.#events = events;
    this.#loop = new SendLoop(
      timing,
      () => this.#sendBatch(),
      () => events.paused(),
    );
  }

  /** Sends now, or straight after the request that is under way. */
  wake(): void {
    this.#loop.wake();
  }

  /** Notes the newest result. A guest's win may be held back for its name, until the time is up or the next result comes. */
  expect(result: Result): void {
    clearTimeout(this.#holdTimer);
    this.#awaitingName = isNameless(result) && isRanked(result) ? result.id : undefined;
    if (!this.#awaitingName || this.#loop.stopped) return;
    this.#holdTimer = setTimeout(() => {
      this.#awaitingName = undefined;
      this.wake();
    }, this.#timing.hold);
  }

  /** Why the last attempt failed, if it did. One that is under way is given time to end. */
  cause(): Promise<ScoreErrorCode | undefined> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => resolve('unavailable'), this.#timing.diagnosis);
      void this.#loop.failure().then((failure) => {
        clearTimeout(timer);
        resolve(failure ? causeOf(failure) : undefined);
      });
    });
  }

  stop(): void {
    this.#loop.stop();
    clearTimeout(this.#holdTimer);
  }

  async #sendBatch(): Promise<boolean> {
    // Names are read first, so that none is seen without the result that was added before it.
    const names = await this.#outbox.names.all();
    const waiting = await this.#outbox.results.all();
    const held = await this.#heldId();
    const results = waiting.filter(({ id }) => id !== held).sort(byTime);
    if (results.length) await this.#sendResults(results.slice(0, MAX_BATCH));
    else if (names.length) await this.#sendNames(names.slice(0, MAX_BATCH));
    else return false;
    return true;
  }

  /** The first release's script cannot name a stored result, so a guest's win waits for its name, if the outbox is durable. */
  async #heldId(): Promise<string | undefined> {
    const id = this.#awaitingName;
    if (!id || !this.#outbox.results.get(id) || this.#outbox.names.get(id)) return undefined;
    return (await this.#outbox.durable) && !(await this.#webApp.takesNames()) ? id : undefined;
  }

  async #sendResults(waiting: readonly Result[]): Promise<void> {
    const { names } = this.#outbox;
    const results = waiting.map((result) => (isNameless(result) ? { ...result, ...names.get(result.id) } : result));
    for (const [id, outcome] of readSettlements(await this.#webApp.send({ action: 'add', results }), results)) {
      await this.#outbox.results.remove(id);
      if (outcome === 'failed') await names.remove(id);
      // A name is sent even if it went with its result: a nameless copy, whose reply was lost, may have got there first.
      if (!names.get(id)) this.#events.settled(id, outcome);
    }
  }

  /** A name that the script cannot take is dropped. Its result is saved all the same. */
  async #sendNames(names: readonly GuestName[]): Promise<void> {
    if (await this.#webApp.takesNames()) readSettlements(await this.#webApp.send({ action: 'nameGuests', names }), names);
    for (const { id } of names) {
      await this.#outbox.names.remove(id);
      this.#events.settled(id, 'saved');
    }
  }
}
