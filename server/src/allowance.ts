/** An amount that is used up, and comes back at a steady rate. */
export class Allowance {
  readonly #most: number;
  readonly #refillMs: number;
  #used = 0;
  #usedAt = 0;

  /** All of `most` comes back in `refillMs`. */
  constructor(most: number, refillMs: number) {
    this.#most = most;
    this.#refillMs = refillMs;
  }

  get used(): number {
    return Math.max(0, this.#used - ((Date.now() - this.#usedAt) * this.#most) / this.#refillMs);
  }

  has(amount: number = 1): boolean {
    return this.used + amount <= this.#most;
  }

  /** Takes nothing unless all of it is there, and tells whether it was. */
  take(amount: number = 1): boolean {
    if (!this.has(amount)) return false;
    this.#used = this.used + amount;
    this.#usedAt = Date.now();
    return true;
  }
}
