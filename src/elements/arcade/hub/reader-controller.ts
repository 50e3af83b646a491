import { MindReader, type Verdict } from '../../../core/solver/mind-reader.js';
import type { ModeElement } from '../shared/mode-element.js';

/** "I guess your word": the round, and what the player has marked or typed so far. */
export class ReaderController {
  reader?: MindReader;
  length = 5;
  marked: readonly number[] = [];
  verdict?: Verdict;
  readonly #host: ModeElement;

  constructor(host: ModeElement) {
    this.#host = host;
  }

  get isInPlay(): boolean {
    return this.reader?.state.round.status === 'playing';
  }

  start(): void {
    const host = this.#host;
    const { locale = host.keyOptions.locale, alphabet } = host.computer.value ?? {};
    host.starter.run(async (signal) => {
      const solver = await host.computer.solver();
      signal.throwIfAborted();
      this.reader = new MindReader(solver, this.length, { locale, alphabet });
      this.reader.subscribe(() => this.#show([], undefined));
    });
  }

  toggle(place: number): void {
    this.#show(this.marked.includes(place) ? this.marked.filter((other) => other !== place) : [...this.marked, place], undefined);
  }

  check(word: string): void {
    this.#show([], this.reader?.check(word));
  }

  stop(): void {
    this.reader = undefined;
    this.#show([], undefined);
  }

  #show(marked: readonly number[], verdict: Verdict | undefined): void {
    [this.marked, this.verdict] = [marked, verdict];
    this.#host.requestUpdate();
  }
}
