import { initialState } from '@lit/task';
import type { ReactiveElement } from 'lit';
import { MindReader, type Verdict } from '../../../core/solver/mind-reader.js';
import { Job } from '../../shared/job.js';
import type { ArcadeWords } from '../shared/words.js';
import type { Activity } from './navigation.js';

/** "I guess your word": the round, and what the player has marked or typed so far. */
export class ReaderController implements Activity {
  length = 5;
  marked: readonly number[] = [];
  verdict?: Verdict;
  readonly #host: ReactiveElement;
  readonly #words: ArcadeWords;
  readonly #starting: Job<[length?: number], MindReader>;

  constructor(host: ReactiveElement, words: ArcadeWords) {
    this.#host = host;
    this.#words = words;
    this.#starting = new Job<[length?: number], MindReader>(host, {
      task: ([length]): Promise<MindReader> | typeof initialState => (length ? this.#create(length) : initialState),
      onComplete: (reader): unknown => reader.subscribe(() => this.#show([])),
    });
  }

  get reader(): MindReader | undefined {
    return this.#starting.result;
  }

  get isLoading(): boolean {
    return this.#starting.isPending || !this.#words.dictionary.result;
  }

  /** The language that the player's word must be in: the dictionary's. */
  get locale(): string {
    return this.#words.dictionary.result?.locale ?? this.#words.options.locale ?? 'en';
  }

  get atStake(): 'round' | undefined {
    const round = this.reader?.state.round;
    return round?.status === 'playing' && round.guesses.length ? 'round' : undefined;
  }

  start(): void {
    void this.#starting.run([this.length]);
  }

  toggle(place: number): void {
    this.#show(this.marked.includes(place) ? this.marked.filter((other) => other !== place) : [...this.marked, place]);
  }

  check(word: string): void {
    this.#show([], this.reader?.check(word));
  }

  leave(): void {
    void this.#starting.run([]);
    this.#show([]);
  }

  async #create(length: number): Promise<MindReader> {
    const solver = await this.#words.solver();
    return new MindReader(solver, length, { locale: this.locale, alphabet: this.#words.dictionary.result?.alphabet });
  }

  #show(marked: readonly number[], verdict?: Verdict): void {
    this.marked = marked;
    this.verdict = verdict;
    this.#host.requestUpdate();
  }
}
