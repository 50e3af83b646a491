// The teacher's games and their hand-ins, as every tab of this browser sees them.
import type { Change, Game } from '../game.js';
import type { HandIn } from '../homework/hand-in.js';
import { openTables, type SavedGame, type Tables } from './tables.js';

const CHANNEL = 'hangman-elements-maker';

/** Some games, or all, with what was handed in. */
export interface Contents {
  readonly games: readonly SavedGame[];
  readonly handIns: readonly HandIn[];
}

export class Library {
  /** Called when a game could not be written. The call that tried it still rejects. */
  onFailure?: () => void;

  readonly #tables: Promise<Tables>;
  readonly #listeners = new Set<() => void>();
  #otherTabs?: BroadcastChannel;

  constructor(tables: Promise<Tables>) {
    this.#tables = tables;
  }

  /** From now on, a change in any tab reaches the listeners of all. */
  joinOtherTabs(): void {
    this.#otherTabs = new BroadcastChannel(CHANNEL);
    this.#otherTabs.addEventListener('message', () => this.#tellListeners());
  }

  /** Calls the listener after each change, until the returned function is called. */
  watch(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  async isLasting(): Promise<boolean> {
    return (await this.#tables).isLasting;
  }

  async contents(): Promise<Contents> {
    const { games, handIns } = await this.#tables;
    return { games: await games.all(), handIns: await handIns.all() };
  }

  /** The last edited comes first. */
  async games(): Promise<Game[]> {
    const saved = await (await this.#tables).games.all();
    return saved.sort((one, other) => other.editedAt - one.editedAt).map(({ game }) => game);
  }

  async game(id: string): Promise<Game | undefined> {
    return (await (await this.#tables).games.get(id))?.game;
  }

  /** Changes the game as it is stored, which another tab may have edited. `ifMissing` stands in where none is. */
  async update(id: string, change: Change, ifMissing?: Game): Promise<Game | undefined> {
    const saved = await this.#changeGame(id, (old) => {
      const game = old?.game ?? ifMissing;
      return game && { game: change(game), editedAt: Date.now() };
    });
    return saved?.game;
  }

  /** A stored game with the same id stays as it is. */
  async add(game: Game, editedAt: number = Date.now()): Promise<void> {
    await this.#changeGame(game.id, (old) => old ?? { game, editedAt });
  }

  /** Stores the record, unless its game has been edited since. */
  async keepNewer(saved: SavedGame): Promise<void> {
    await this.#changeGame(saved.game.id, (old) => (old && old.editedAt > saved.editedAt ? old : saved));
  }

  /** Removes a game and its hand-ins, and gives the function that brings them back. */
  async remove(id: string): Promise<() => Promise<void>> {
    const tables = await this.#tables;
    const saved = await tables.games.get(id);
    const handIns = await this.handIns(id);
    await Promise.all(handIns.map((handIn) => tables.handIns.change(handIn.id, () => undefined)));
    await this.#changeGame(id, () => undefined);
    return async () => {
      await this.addHandIns(handIns);
      if (saved) await this.keepNewer(saved);
    };
  }

  async handIns(gameId: string): Promise<HandIn[]> {
    return (await (await this.#tables).handIns.all()).filter((handIn) => handIn.gameId === gameId);
  }

  /** Gives how many were new. Their game need not be stored yet. */
  async addHandIns(handIns: readonly HandIn[]): Promise<number> {
    const table = (await this.#tables).handIns;
    let added = 0;
    const add = (handIn: HandIn): Promise<HandIn> =>
      table.change(handIn.id, (old) => {
        if (!old) added++;
        return old ?? handIn;
      });
    await Promise.all(handIns.map(add));
    this.#announce();
    return added;
  }

  async removeHandIn(id: string): Promise<void> {
    await (await this.#tables).handIns.change(id, () => undefined);
    this.#announce();
  }

  async #changeGame(id: string, change: (old: SavedGame | undefined) => SavedGame | undefined): Promise<SavedGame | undefined> {
    try {
      const saved = await (await this.#tables).games.change(id, change);
      this.#announce();
      return saved;
    } catch (error) {
      this.onFailure?.();
      throw error;
    }
  }

  #announce(): void {
    this.#otherTabs?.postMessage('changed');
    this.#tellListeners();
  }

  #tellListeners(): void {
    for (const listener of this.#listeners) listener();
  }
}

export const library: Library = new Library(openTables());
