// The teacher's games and their hand-ins, as every tab of this browser sees them.
import type { KeptStep } from '../editor/logic/undo.js';
import type { Change, Game } from '../game.js';
import type { HandIn } from '../homework/hand-in.js';
import { Bin } from './bin.js';
import { openTables, type DeletedGame, type SavedGame, type Tables } from './tables.js';

const CHANNEL = 'hangman-elements-maker';

/** Some games, or all, with what was handed in. */
export interface Contents {
  readonly games: readonly SavedGame[];
  readonly handIns: readonly HandIn[];
}

export class Library {
  /** Called when a game could not be written. The call that tried it still rejects. */
  onFailure?: () => void;
  /** The edits of words that can be undone. */
  readonly undoSteps: Bin<KeptStep>;

  readonly #tables: Promise<Tables>;
  readonly #deletedGames: Bin<DeletedGame>;
  readonly #removedHandIns: Bin<HandIn>;
  readonly #listeners = new Set<() => void>();
  #otherTabs?: BroadcastChannel;

  constructor(tables: Promise<Tables>) {
    this.#tables = tables;
    this.#deletedGames = new Bin(tables.then(({ deletedGames }) => deletedGames));
    this.#removedHandIns = new Bin(tables.then(({ removedHandIns }) => removedHandIns));
    this.undoSteps = new Bin(tables.then(({ undoSteps }) => undoSteps));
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

  /** Moves a game and its hand-ins to the deleted games. */
  async remove(id: string): Promise<void> {
    const tables = await this.#tables;
    const saved = await tables.games.get(id);
    if (!saved) return;
    const handIns = await this.handIns(id);
    await this.#deletedGames.put(id, { saved, handIns });
    await Promise.all(handIns.map((handIn) => tables.handIns.change(handIn.id, () => undefined)));
    await this.#changeGame(id, () => undefined);
  }

  /** Those that can still be brought back. */
  deletedGames(): Promise<DeletedGame[]> {
    return this.#deletedGames.values();
  }

  async restore({ saved, handIns }: DeletedGame): Promise<void> {
    await this.keepNewer(saved);
    await this.addHandIns(handIns);
    await this.#deletedGames.drop(saved.game.id);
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

  async removeHandIn(handIn: HandIn): Promise<void> {
    await this.#removedHandIns.put(handIn.id, handIn);
    await (await this.#tables).handIns.change(handIn.id, () => undefined);
    this.#announce();
  }

  /** Of those that have not been added again. */
  async lastRemovedHandIn(gameId: string): Promise<HandIn | undefined> {
    const present = new Set((await this.handIns(gameId)).map(({ id }) => id));
    return (await this.#removedHandIns.values()).filter((handIn) => handIn.gameId === gameId && !present.has(handIn.id)).at(-1);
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
