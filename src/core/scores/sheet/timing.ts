/** In milliseconds. */
export interface Timing {
  /** For a request. It is longer than the script waits for its lock. */
  readonly timeout: number;
  /** How long `add` waits for the sheet before it answers `'waiting'`. */
  readonly patience: number;
  /** How long `pending` waits to learn how an attempt ends. */
  readonly diagnosis: number;
  /** How long a guest's win waits for a name, if the script cannot add one later. */
  readonly hold: number;
  readonly firstRetry: number;
  readonly slowestRetry: number;
}

export const TIMING: Timing = {
  timeout: 30_000,
  patience: 2000,
  diagnosis: 8000,
  hold: 30_000,
  firstRetry: 1000,
  slowestRetry: 60_000,
};

/** Doubles with each failure. Half of it is chance, so that a class that failed together does not return together. */
export function retryDelay(failures: number, { firstRetry, slowestRetry }: Timing): number {
  return (Math.min(firstRetry * 2 ** (failures - 1), slowestRetry) * (1 + Math.random())) / 2;
}
