// Parts that a page may never need. In the lazy build each is a file of its own; elsewhere it is there from the start.

/** Called when a part or a language's text has arrived, or has failed to, so that elements on show can redraw. */
export const arrivalWatchers = new Set<() => void>();

/** The parts that are on their way. */
export const arriving = new Set<Promise<unknown>>();

/** The parts that could not be fetched. They are not asked for again until the player says so. */
export const missing = new Set<Part<unknown>>();

export function announceArrival(): void {
  for (const watcher of [...arrivalWatchers]) watcher();
}

export class Part<Value> {
  #value?: Value;
  readonly #fetch?: (query: string) => Promise<Value>;
  #fetching?: Promise<Value>;
  #failures = 0;

  constructor(value?: Value, fetch?: (query: string) => Promise<Value>) {
    this.#value = value;
    this.#fetch = fetch;
  }

  /** `undefined` until it has arrived. Asking sends for it. */
  get value(): Value | undefined {
    if (!this.#value && !missing.has(this)) this.load().catch(() => undefined);
    return this.#value;
  }

  load(): Promise<Value> {
    if (this.#value || !this.#fetch) return Promise.resolve(this.#value as Value);
    if (this.#fetching) return this.#fetching;
    missing.delete(this);
    // A browser may remember that an address failed, so each further try has its own.
    const fetching = this.#fetch(this.#failures ? `?try=${this.#failures}` : '');
    const settled = fetching
      .then(
        (value) => (this.#value = value),
        () => {
          this.#failures++;
          this.#fetching = undefined;
          missing.add(this);
        },
      )
      .then(() => {
        arriving.delete(settled);
        announceArrival();
      });
    arriving.add(settled);
    return (this.#fetching = fetching);
  }
}

/** Marks an imported name as a part. The lazy build turns its import into a dynamic one: see scripts/lazy-parts.js. */
export function later<Value>(value?: Value, fetch?: (query: string) => Promise<Value>): Part<Value> {
  return new Part(value, fetch);
}

export function retryMissing(): void {
  missing.clear();
  announceArrival();
}
