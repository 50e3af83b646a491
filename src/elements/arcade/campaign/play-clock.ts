/** A clock that runs only while a level is on screen, so that reading the story costs no time. */
export class PlayClock {
  #total = 0;
  #since?: number;

  readonly now = (): number => this.#total + (this.#since === undefined ? 0 : performance.now() - this.#since);

  run(isRunning: boolean): void {
    this.#total = this.now();
    this.#since = isRunning ? performance.now() : undefined;
  }
}
