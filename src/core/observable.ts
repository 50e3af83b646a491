/** Holds an immutable snapshot and tells subscribers when it is replaced. */
export abstract class Observable<State> {
  #state!: State;
  readonly #listeners = new Set<() => void>();

  /** A frozen, JSON-safe snapshot: the same object until something changes. */
  get state(): State {
    return this.#state;
  }

  /** Calls `listener` at once and after each change, and returns the function that stops it. Bound, so it can be passed around. */
  readonly subscribe = (listener: (state: State) => void): (() => void) => {
    const notify = (): void => {
      listener(this.#state);
    };
    this.#listeners.add(notify);
    notify();
    return (): void => {
      this.#listeners.delete(notify);
    };
  };

  /** Keeps Vue from wrapping the object in a proxy, which would hide its private fields. */
  get [Symbol.toStringTag](): string {
    return 'Hangman';
  }

  protected publish(state: State): void {
    this.#state = deepFreeze(state);
    for (const notify of [...this.#listeners]) if (this.#listeners.has(notify)) notify();
  }
}

function deepFreeze<Value>(value: Value): Value {
  if (!Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}
