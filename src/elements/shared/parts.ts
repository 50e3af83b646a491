// Parts are code and text that a page may never need. `/elements` provides them all at once, and `/lazy` fetches each on first use.
import type * as all from '../parts/all.js';

export type Parts = typeof all;

/** For each part, the `import()` of a module that exports it. */
export type PartLoaders = { readonly [Name in keyof Parts]: () => Promise<Pick<Parts, Name>> };

/** Called when a part or a language's text has arrived, or has failed to, so that elements on show can redraw. */
export const arrivalWatchers = new Set<() => void>();

/** The parts that could not be fetched. They are not asked for again until the player says so. */
export const missing = new Set<Part<unknown>>();

export function announceArrival(): void {
  for (const watcher of [...arrivalWatchers]) watcher();
}

export class Part<Value> {
  #value?: Value;
  #fetching?: Promise<Value>;
  readonly #fetch: () => Promise<Value>;
  readonly #provided?: () => Value | undefined;

  constructor(fetch: () => Promise<Value>, provided?: () => Value | undefined) {
    this.#fetch = fetch;
    this.#provided = provided;
  }

  /** `undefined` until it has arrived. Asking sends for it. */
  get value(): Value | undefined {
    this.#value ??= this.#provided?.();
    if (!this.#value && !missing.has(this)) void this.load();
    return this.#value;
  }

  load(): Promise<Value> {
    this.#value ??= this.#provided?.();
    if (this.#value) return Promise.resolve(this.#value);
    if (this.#fetching) return this.#fetching;
    missing.delete(this);
    this.#fetching = this.#fetch();
    void this.#fetching
      .then(
        (value) => (this.#value = value),
        () => {
          this.#fetching = undefined;
          missing.add(this);
        },
      )
      .then(announceArrival);
    return this.#fetching;
  }
}

let provided: Partial<Parts> = {};
let loaders: PartLoaders;

export function provideParts(parts: Partial<Parts>): void {
  provided = { ...provided, ...parts };
}

export function fetchPartsWith(table: PartLoaders): void {
  loaders = table;
}

/** The part that `parts/all.ts` exports under a name. */
export function part<Name extends keyof Parts>(name: Name): Part<Parts[Name]> {
  return new Part<Parts[Name]>(
    async () => (await loaders[name]())[name],
    () => provided[name],
  );
}

export function retryMissing(): void {
  missing.clear();
  announceArrival();
}
