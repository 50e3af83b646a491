/** Counts the time of play. It stands still for as long as anyone has it paused. */
export class Clock {
  readonly #source: () => number;
  readonly #pauses = new Set<object>();
  #counted = 0;
  #since: number;

  constructor(source: () => number = Date.now) {
    this.#source = source;
    this.#since = source();
  }

  get pauses(): number {
    return this.#pauses.size;
  }

  /** Milliseconds of play so far. */
  readonly now = (): number => this.#counted + (this.pauses ? 0 : Math.max(0, this.#source() - this.#since));

  set(milliseconds: number): void {
    this.#counted = milliseconds;
    this.#since = this.#source();
  }

  /** Returns the function that ends this pause. Calling that twice is harmless. */
  pause(): () => void {
    const pause = {};
    this.set(this.now());
    this.#pauses.add(pause);
    return (): void => {
      this.set(this.now());
      this.#pauses.delete(pause);
    };
  }
}
