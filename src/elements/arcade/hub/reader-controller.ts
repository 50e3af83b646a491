import type { ReactiveController, ReactiveElement } from 'lit';
import { MindReader, type ReaderOptions, type SavedReading, type Verdict } from '../../../core/solver/mind-reader.js';
import type { Solver } from '../../../core/solver/solver.js';
import type { Memory } from '../../memory/memory.js';
import type { Dictionary } from '../shared/dictionary.js';
import type { ArcadeWords } from '../shared/words.js';
import type { Activity } from './navigation.js';
import type { ArcadePreferences } from './preferences.js';

const DEFAULT_LENGTH = 5;

export interface ReaderParts {
  readonly words: ArcadeWords;
  readonly dictionary: Dictionary;
  readonly memory: Memory;
  readonly preferences: ArcadePreferences;
  /** Whether its screen is on show. */
  readonly isOn: () => boolean;
}

/** "I guess your word": the round, which follows what is stored, and what the player has marked or typed so far. */
export class ReaderController implements Activity, ReactiveController {
  length = DEFAULT_LENGTH;
  reader?: MindReader;
  marked: readonly number[] = [];
  verdict?: Verdict;
  readonly #host: ReactiveElement;
  readonly #parts: ReaderParts;
  /** The stored text that `reader` stands for. */
  #seen?: string;
  /** Start was pressed, and the computer is still learning. */
  #isStarting = false;

  constructor(host: ReactiveElement, parts: ReaderParts) {
    this.#host = host;
    this.#parts = parts;
    host.addController(this);
  }

  get isLoading(): boolean {
    return this.#isDue || !this.#parts.dictionary.list;
  }

  get share(): number | undefined {
    return this.#parts.dictionary.share;
  }

  /** The language that the player's word must be in: the dictionary's. */
  get locale(): string {
    return this.#parts.dictionary.list?.locale ?? this.#parts.words.options.locale ?? 'en';
  }

  get atStake(): 'round' | undefined {
    return this.reader?.atStake;
  }

  start(): void {
    this.#isStarting = true;
    this.#host.requestUpdate();
  }

  toggle(place: number): void {
    this.#show(this.marked.includes(place) ? this.marked.filter((other) => other !== place) : [...this.marked, place]);
  }

  answer(): void {
    this.#move((reader) => reader.answer(this.marked));
  }

  undo(): void {
    this.#move((reader) => reader.undo());
  }

  check(word: string): void {
    this.#show([], this.reader?.check(word));
  }

  /** A stored round that has not been shown yet stays. */
  leave(): void {
    this.#isStarting = false;
    if (this.reader) this.#keep(undefined);
  }

  hostUpdate(): void {
    const { dictionary, isOn } = this.#parts;
    const solver = isOn() && this.#isDue && dictionary.list && dictionary.solver();
    if (!solver) return;
    const options = { locale: this.locale, alphabet: dictionary.list.alphabet };
    if (this.#isStarting) this.#keep(new MindReader(solver, this.length, options));
    else this.#resume(solver, options);
    this.#isStarting = false;
  }

  get #stored(): string | undefined {
    return this.#parts.preferences.chosen.reading;
  }

  get #isDue(): boolean {
    return this.#isStarting || this.#stored !== this.#seen;
  }

  #resume(solver: Solver, options: ReaderOptions): void {
    this.#seen = this.#stored;
    this.#show([]);
    try {
      this.reader = this.#seen ? MindReader.restore(solver, JSON.parse(this.#seen) as SavedReading, options) : undefined;
    } catch {
      this.reader = undefined;
    }
  }

  /** A move that was meant for a question which another tab has since answered is dropped. */
  #move(make: (reader: MindReader) => void): void {
    this.#parts.memory.refresh();
    if (!this.reader || this.#isDue) return;
    make(this.reader);
    this.#keep(this.reader);
  }

  #keep(reader: MindReader | undefined): void {
    this.reader = reader;
    this.#seen = reader && JSON.stringify(reader.save());
    this.#parts.preferences.choose({ reading: this.#seen });
    this.#show([]);
  }

  #show(marked: readonly number[], verdict?: Verdict): void {
    this.marked = marked;
    this.verdict = verdict;
    this.#host.requestUpdate();
  }
}
