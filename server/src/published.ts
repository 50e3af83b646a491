/** A state, and those who listen to it. */
export class Published<State> {
  readonly #listeners = new Set<(state: State) => void>();
  #state: State;

  constructor(state: State) {
    this.#state = state;
  }

  get state(): State {
    return this.#state;
  }

  readonly subscribe = (listener: (state: State) => void): (() => void) => {
    this.#listeners.add(listener);
    return (): void => void this.#listeners.delete(listener);
  };

  protected publish(state: State): void {
    this.#state = state;
    for (const listener of [...this.#listeners]) listener(state);
  }
}
