import { checkResult } from '../check-result.js';
import { isId } from '../fields.js';
import { checkEmail, checkName, emailTaken } from '../players.js';
import { ScoreError, type ScoreErrorCode } from '../score-error.js';
import { roundsOf, statsOf } from '../stats.js';
import { checkTableKind, rowLimit } from '../tables.js';
import type { Player, PlayerStats, Result, ScoreStore, TableKind, TableRow } from '../types.js';
import { ResultSender } from './result-sender.js';
import { checkHomework, type Homework } from './homework.js';
import { causeOf, obstacleOf, type HomeworkObstacle } from './obstacle.js';
import { Outbox } from './outbox.js';
import { PlayerCodes } from './player-codes.js';
import { MAX_BATCH, type Settlement, type SheetRequest } from './protocol.js';
import { readPlayer, readRounds, readRows, readSettlements } from './replies.js';
import { SendLoop } from './send-loop.js';
import { TIMING, type Timing } from './timing.js';
import { WebApp } from './web-app.js';

export interface SheetOptions {
  /** Needed if the sheet's Settings tab has one. */
  readonly classCode?: string;
  /** @internal */
  readonly timing?: Partial<Timing>;
}

/** A call of `add` or `nameGuest` that has not answered yet. */
interface Call {
  readonly id: string;
  /** Whether the outbox has finished writing. */
  kept: boolean;
  answer(outcome: Settlement | 'waiting'): void;
}

function refused(): ScoreError {
  return new ScoreError('invalid-result', 'The sheet refused the result. Update its script.');
}

/** Keeps a class's scores in a Google Sheet, through the Apps Script deployed at `url`. */
export class SheetStore implements ScoreStore {
  /** Stops Vue from wrapping the store in a proxy, which would break its private fields. */
  readonly [Symbol.toStringTag]: string = 'SheetStore';
  /** Whether waiting results outlive the page. They do not if storage is blocked. */
  readonly durable: Promise<boolean>;
  readonly #outbox: Outbox;
  readonly #codes: PlayerCodes;
  readonly #webApp: WebApp;
  readonly #sender: ResultSender;
  /** Separate from the results, so that homework which an old script refuses does not block them. */
  readonly #homeworkLoop: SendLoop;
  /** The sheet's answer to each hand-in of this visit. */
  readonly #handedIn = new Map<string, Settlement>();
  readonly #patience: number;
  readonly #listeners = new Set<(id: string, outcome: Settlement) => void>();
  readonly #calls = new Set<Call>();
  #closed = false;

  constructor(url: string, options: SheetOptions = {}) {
    const timing = { ...TIMING, ...options.timing };
    this.#patience = timing.patience;
    this.#outbox = new Outbox(url.trim());
    this.#codes = new PlayerCodes(url.trim());
    this.#webApp = new WebApp(url.trim(), options.classCode, timing);
    this.#sender = new ResultSender(this.#outbox, this.#webApp, timing, {
      settled: (id, outcome): void => this.#settle(id, outcome),
      paused: (): void => this.#stopWaiting(),
    });
    this.#homeworkLoop = new SendLoop(timing, () => this.#sendHomework());
    this.durable = this.#outbox.durable;
    this.#sender.wake();
    this.#homeworkLoop.wake();
  }

  /** The sheet does not say whether an email is in use, so `email-taken` is only for a player whom this device knows. */
  async signUp(name: string, email: string): Promise<Player> {
    const account = { name: checkName(name), email: checkEmail(email) };
    if (await this.#isKnownHere(account.email)) throw emailTaken();
    const id = await this.#outbox.beginSignUp(account.email);
    return this.#sign({ action: 'signUp', id, ...account });
  }

  /** Needs the player's `code`, unless they have signed up or in on this device before. */
  async signIn(email: string, code?: string): Promise<Player> {
    const key = checkEmail(email);
    return this.#sign({ action: 'signIn', email: key, code: code?.trim() || (await this.#codes.get(key)) });
  }

  /** Answers `'waiting'` as soon as an attempt fails, or after two seconds; `onSettled` then tells the rest. */
  async add(result: Result): Promise<'saved' | 'waiting'> {
    const checked = checkResult(result);
    this.#sender.expect(checked);
    return this.#deliver(checked.id, this.#outbox.results.add(checked));
  }

  /** Answers as `add` does. A script older than this call takes a name only while its result is still in the outbox. */
  async nameGuest(id: string, name: string): Promise<'saved' | 'waiting'> {
    const guest = { id, name: checkName(name) };
    return isId(id) ? this.#deliver(id, this.#outbox.names.add(guest)) : 'saved';
  }

  /** Answers when the first attempt ends. With an obstacle the homework waits in the outbox, and `onSettled` tells the rest. */
  async handIn(homework: Homework): Promise<'saved' | HomeworkObstacle> {
    await this.#outbox.homework.add(checkHomework(homework));
    this.#homeworkLoop.wake();
    const failure = await this.#homeworkLoop.failure();
    const outcome = this.#handedIn.get(homework.id);
    if (outcome === 'failed') throw refused();
    return outcome ?? obstacleOf(failure);
  }

  /** Asks the sheet, once, whether it would take homework now. */
  async checkHomework(): Promise<'ready' | HomeworkObstacle> {
    try {
      readSettlements(await this.#webApp.send({ action: 'handIn', homework: [] }), []);
      return 'ready';
    } catch (error) {
      return obstacleOf(error);
    }
  }

  /** Counts a result whose name waits too. If an attempt is under way, it waits up to eight seconds to see how that ends. */
  async pending(): Promise<{ count: number; cause?: ScoreErrorCode }> {
    if (!(await this.#outbox.count())) return { count: 0 };
    const cause = await this.#sender.cause();
    const count = await this.#outbox.count();
    return count && cause ? { count, cause } : { count };
  }

  /** Leaves out the results that still wait to be sent. */
  async table(kind: TableKind, length: number): Promise<TableRow[]> {
    return readRows(await this.#ask({ action: 'table', kind: checkTableKind(kind), length: rowLimit(length) }));
  }

  /** Counts the results that still wait too. */
  async stats(playerId: string): Promise<PlayerStats> {
    // The outbox is read first: a round that leaves it meanwhile is then seen twice, which its id shows, and never missed.
    const waiting = roundsOf(await this.#outbox.results.all(), playerId);
    const saved = readRounds(await this.#ask({ action: 'rounds', playerId }));
    return statsOf([...new Map([...waiting, ...saved].map((round) => [round.id, round])).values()]);
  }

  onSettled(listener: (id: string, outcome: 'saved' | 'failed') => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Stops every timer and request. What still waits is sent by the next store with this address. */
  close(): void {
    this.#closed = true;
    this.#sender.stop();
    this.#homeworkLoop.stop();
    this.#webApp.close();
    this.#outbox.close();
    this.#codes.close();
    this.#stopWaiting();
  }

  /** Asks the sheet too, since the teacher may have deleted the player or changed the code. */
  async #isKnownHere(email: string): Promise<boolean> {
    try {
      return Boolean((await this.#codes.get(email)) && (await this.signIn(email)));
    } catch (error) {
      if (causeOf(error) === 'unknown-email') return false;
      throw error;
    }
  }

  async #sign(request: SheetRequest & { readonly email: string }): Promise<Player> {
    const player = readPlayer(await this.#ask(request));
    if (player.code) await this.#codes.set(request.email, player.code);
    await this.#outbox.endSignUp(request.email);
    return player;
  }

  async #ask(request: SheetRequest): Promise<unknown> {
    const value = await this.#webApp.ask(request);
    // The sheet is within reach, so what waits can be sent without the retry delay.
    this.#sender.wake();
    return value;
  }

  /** Waits for the outbox's write, `keeping`, and then sends the item. */
  async #deliver(id: string, keeping: Promise<void>): Promise<'saved' | 'waiting'> {
    const outcome = await new Promise<Settlement | 'waiting'>((resolve) => {
      const call: Call = {
        id,
        kept: false,
        answer: (answer: Settlement | 'waiting'): void => {
          clearTimeout(timer);
          this.#calls.delete(call);
          resolve(answer);
        },
      };
      const timer = setTimeout(() => call.answer('waiting'), this.#patience);
      this.#calls.add(call);
      void keeping.then(() => {
        call.kept = true;
        if (this.#closed) call.answer('waiting');
        else this.#sender.wake();
      });
    });
    if (outcome === 'failed') throw refused();
    return outcome;
  }

  async #sendHomework(): Promise<boolean> {
    const homework = (await this.#outbox.homework.all()).slice(0, MAX_BATCH);
    if (!homework.length) return false;
    for (const [id, outcome] of readSettlements(await this.#webApp.send({ action: 'handIn', homework }), homework)) {
      await this.#outbox.homework.remove(id);
      this.#handedIn.set(id, outcome);
      this.#settle(id, outcome);
    }
    return true;
  }

  #settle(id: string, outcome: Settlement): void {
    const calls = [...this.#calls].filter((call) => call.id === id);
    for (const call of calls) call.answer(outcome);
    if (calls.length) return;
    // Each in its own microtask, so that one that throws stops neither the others nor the sending.
    for (const listener of this.#listeners) queueMicrotask(() => listener(id, outcome));
  }

  /** Skips calls that are still being written to the outbox, since `'waiting'` promises that the result is stored. */
  #stopWaiting(): void {
    for (const call of this.#calls) if (call.kept) call.answer('waiting');
  }
}
