// The game on the screen. A change shows at once, and is then merged with the stored game, which another tab may have edited.
import { newGameId, type Change, type Game } from '../game.js';
import { mergeTabs } from './merge/merge-tabs.js';
import type { Library } from './store.js';
import { forgetUnsaved, keepUnsaved, type Edits, type Unsaved } from './unsaved.js';
import { isSame } from './versions.js';

/** The stored game with her edits. */
function merged({ base, game }: Edits, stored: Game): Game {
  return isSame(stored, base) || isSame(stored, game) ? game : mergeTabs(base, game, stored);
}

/** Whether a write that was under way when its page closed got through. Made twice, it would double the rows that it adds. */
function wasWritten(written: Game, base: Game, stored: Game): boolean {
  const texts = new Map(stored.words.map(({ key, text }) => [key, text]));
  const added = written.words.filter(({ key }) => key >= base.nextKey);
  return isSame(stored, written) || (added.length > 0 && added.every(({ key, text }) => texts.get(key) === text));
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
  /** The name under which a closing page keeps its edits. Another tab's draft of the same game has another. */
  #name = newGameId();
  /** The game before its unsaved changes. */
  #base: Game | undefined;
  /** The write that is under way: the game that it found, and the game that it stores. */
  #writing?: { readonly found: Game; readonly written: Game };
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
    return !this.#edits;
  }

  get #edits(): Edits | undefined {
    const { game } = this;
    return game && this.#base && game !== this.#base ? { base: this.#base, game } : undefined;
  }

  change(change: Change): void {
    if (!this.game) return;
    const changed = change(this.game);
    if (this.isUntouched && isSame(changed, this.game)) return;
    this.game = changed;
    this.isUntouched = false;
    this.#onChange();
    void this.sync();
  }

  /** Saves what is unsaved, and takes in what other tabs did. One runs at a time, or a row could be added twice. */
  sync(): Promise<void> {
    this.#queue = this.#queue.then(() => this.#exchange());
    return this.#queue;
  }

  /** For a page that is closing. Gives whether all is safe. */
  keepUnsaved(): boolean {
    const edits = this.#edits;
    const writing = this.#writing;
    const ifWritten = edits && writing && { base: writing.written, game: merged(edits, writing.found) };
    return !edits || keepUnsaved({ name: this.#name, editedAt: Date.now(), ...edits, ifWritten });
  }

  /** Takes up what a closed page could not save. */
  async resume({ name, editedAt, base, game, ifWritten }: Unsaved): Promise<void> {
    const stored = await this.#library.savedGame(this.id);
    // Without its base, the game can only replace an older one.
    if (!base && stored && stored.editedAt > editedAt) {
      forgetUnsaved(name);
      return;
    }
    const isWritten = base && stored && ifWritten && wasWritten(ifWritten.base, base, stored.game);
    this.#name = name;
    this.#base = isWritten ? ifWritten.base : (base ?? stored?.game ?? { ...game });
    this.game = isWritten ? ifWritten.game : game;
    await this.sync();
  }

  async #exchange(): Promise<void> {
    if (this.isUntouched) return;
    const edits = this.#edits;
    try {
      await (edits ? this.#save(edits) : this.#load());
      this.hasFailed = false;
    } catch {
      // The changes stay, and are tried again with the next.
      this.hasFailed = true;
    }
    this.#writing = undefined;
    const game = this.hasFailed ? this.#edits?.game : undefined;
    this.#library.holdUnsaved(this.id, game && { game, save: (): Promise<void> => this.sync() });
    this.#onChange();
  }

  async #load(): Promise<void> {
    const stored = await this.#library.game(this.id);
    // What she typed meanwhile is merged when it is saved.
    if (this.isSaved) this.#show(stored);
  }

  async #save(edits: Edits): Promise<void> {
    const isLasting = await this.#library.isLasting();
    const write = (found: Game): Game => (this.#writing = { found, written: merged(edits, found) }).written;
    const stored = await this.#library.saveDraft(edits.base, write);
    if (isLasting) forgetUnsaved(this.#name);
    const { game } = this;
    if (!game || game === edits.game || !this.#writing) {
      this.#show(stored);
      return;
    }
    // She has typed on, in rows whose keys the merge may have changed. The same merge changes them in the same way.
    this.game = merged({ base: edits.base, game }, this.#writing.found);
    this.#base = stored;
  }

  #show(stored: Game | undefined): void {
    // The same object is kept where nothing differs, so that the views have nothing to draw again.
    if (!isSame(stored, this.game)) this.game = stored;
    this.#base = this.game;
  }
}
