// The game on the screen. A change shows at once, and is then made again to the stored game, so that two tabs merge.
import type { Change, Game } from '../game.js';
import { mergeTabs } from './merge/merge-tabs.js';
import type { Library } from './store.js';
import { isSame } from './versions.js';

const applyAll = (changes: readonly Change[], game: Game): Game => changes.reduce((result, change) => change(result), game);

/** The changes were made to `base`. They name its rows, whose keys another tab may since have given to others. */
function applyTo(stored: Game, changes: readonly Change[], base: Game = stored): Game {
  return isSame(stored, base) ? applyAll(changes, stored) : mergeTabs(base, applyAll(changes, base), stored);
}

export class Draft {
  /** `undefined` where the library has no such game. */
  game: Game | undefined;
  /** A new game is not stored until she changes it. */
  isUntouched: boolean;
  hasFailed = false;
  readonly isNew: boolean;

  readonly #library: Library;
  readonly #onChange: () => void;
  readonly #unsaved: Change[] = [];
  /** The game before its unsaved changes. */
  #base: Game | undefined;
  #queue: Promise<void> = Promise.resolve();

  constructor(
    readonly id: string,
    { library, onChange, blank }: { library: Library; onChange: () => void; blank?: Game },
  ) {
    this.#library = library;
    this.#onChange = onChange;
    this.game = blank;
    this.#base = blank;
    this.isNew = !!blank;
    this.isUntouched = !!blank;
  }

  get isSaved(): boolean {
    return !this.#unsaved.length;
  }

  change(change: Change): void {
    if (!this.game) return;
    const changed = change(this.game);
    if (this.isUntouched && isSame(changed, this.game)) return;
    this.game = changed;
    this.isUntouched = false;
    this.#unsaved.push(change);
    this.#onChange();
    void this.sync();
  }

  /** Saves what is unsaved, and takes in what other tabs did. One runs at a time, or a change could be made twice. */
  sync(): Promise<void> {
    this.#queue = this.#queue.then(() => this.#exchange());
    return this.#queue;
  }

  async #exchange(): Promise<void> {
    if (this.isUntouched) return;
    const changes = [...this.#unsaved];
    try {
      const stored = changes.length
        ? await this.#library.update(this.id, (game) => applyTo(game, changes, this.#base), this.#base)
        : await this.#library.game(this.id);
      this.#unsaved.splice(0, changes.length);
      this.hasFailed = false;
      this.#follow(stored);
    } catch {
      // The changes stay, and are tried again with the next.
      this.hasFailed = true;
    }
    this.#onChange();
  }

  #follow(stored: Game | undefined): void {
    // What she has just typed brings back a game that another tab deleted.
    if (stored || this.isSaved) this.#base = stored;
    const current = this.#base && applyAll(this.#unsaved, this.#base);
    // The same object is kept where nothing differs, so that the views have nothing to draw again.
    if (!isSame(current, this.game)) this.game = current;
  }
}
