import { parseFields, type Fields } from '../fields.js';
import { ScoreError } from '../score-error.js';
import { OldScriptError } from './obstacle.js';
import { HOMEWORK_REVISION, PROTOCOL_VERSION, type SheetRequest } from './protocol.js';
import { readReply } from './replies.js';
import { retryDelay, type Timing } from './timing.js';

const ATTEMPTS = 3;

function isUnavailable(error: unknown): boolean {
  return error instanceof ScoreError && error.code === 'unavailable';
}

/** The deployed Apps Script, as seen from the page. */
export class WebApp {
  readonly #url: string;
  readonly #classCode: string | undefined;
  readonly #timing: Timing;
  /** The way to end each request or pause that is under way. */
  readonly #cancels = new Set<() => void>();
  /** As the latest reply showed. */
  #takesNames: boolean | undefined;
  #closed = false;

  constructor(url: string, classCode: string | undefined, timing: Timing) {
    this.#url = url;
    this.#classCode = classCode;
    this.#timing = timing;
  }

  /** One attempt. If it fails, the script may have run all the same. */
  async send(request: SheetRequest, timeout: number = this.#timing.timeout): Promise<unknown> {
    if (this.#closed) throw new ScoreError('unavailable', 'This store was closed. Make a new one.');
    const controller = new AbortController();
    const cancel = this.#after(timeout, () => controller.abort());
    let reply: Fields;
    try {
      // A string goes as text/plain, which needs no preflight: Apps Script cannot answer one.
      const body = JSON.stringify({ version: PROTOCOL_VERSION, classCode: this.#classCode, ...request });
      const response = await fetch(this.#url, { method: 'POST', body, credentials: 'omit', signal: controller.signal });
      reply = parseFields(await response.text());
    } catch (cause) {
      const advice = "Check the connection, the web app's address, and that anyone has access to it.";
      throw new ScoreError('unavailable', `The sheet cannot be reached. ${advice}`, { cause });
    } finally {
      cancel();
    }
    // Unknown after a refusal, since the teacher may deploy another script to mend its cause.
    this.#takesNames = reply.ok === true ? reply.revision !== undefined : undefined;
    if (request.action === 'handIn' && reply.ok === false && Number(reply.revision ?? 1) < HOMEWORK_REVISION) {
      throw new OldScriptError();
    }
    return readReply(reply);
  }

  /** Whether the script knows `nameGuests`. If no reply has shown that yet, an empty batch asks, which every script accepts. */
  async takesNames(): Promise<boolean> {
    if (this.#takesNames === undefined) await this.send({ action: 'add', results: [] });
    return Boolean(this.#takesNames);
  }

  /** For a player who is waiting: a few attempts, all within one time-out. */
  async ask(request: SheetRequest): Promise<unknown> {
    const deadline = Date.now() + this.#timing.timeout;
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.send(request, deadline - Date.now());
      } catch (error) {
        const delay = retryDelay(attempt, this.#timing);
        if (!isUnavailable(error) || this.#closed || attempt === ATTEMPTS || Date.now() + delay >= deadline) throw error;
        await new Promise<void>((resolve) => this.#after(delay, resolve));
      }
    }
  }

  close(): void {
    this.#closed = true;
    for (const cancel of this.#cancels) cancel();
  }

  /** Calls `end` after the delay, on closing, or when the returned function is called. */
  #after(delay: number, end: () => void): () => void {
    const cancel = (): void => {
      clearTimeout(timer);
      this.#cancels.delete(cancel);
      end();
    };
    const timer = setTimeout(cancel, delay);
    this.#cancels.add(cancel);
    return cancel;
  }
}
