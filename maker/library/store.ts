// The teacher's lists, classes and hand-ins, as every tab of this browser sees them.
import type { KeptStep } from '../editor/logic/undo.js';
import type { Change, Game } from '../game.js';
import type { HandIn } from '../homework/hand-in.js';
import { tryOf } from '../homework/tries.js';
import { listOf, withGame, type List, type SchoolClass } from '../list.js';
import { Bin, binned } from './bin.js';
import { openTables } from './database.js';
import { withClassEdit } from './merge/history.js';
import {
  assignmentIn,
  changeGame,
  deleteAssignment,
  edited,
  gameIn,
  gamesIn,
  putAsList,
  putHandIns,
  putList,
  restoreAssignment,
  withoutPupils,
} from './saved-lists.js';
import type {
  DeletedAssignment,
  DeletedGame,
  LastBackup,
  Records,
  SavedGame,
  SavedList,
  Tables,
  Transaction,
  Work,
} from './tables.js';

export type { SavedList } from './tables.js';

const CHANNEL = 'hangman-elements-maker';
const WRITES_A_STEP = 250;

export interface Contents {
  readonly lists: readonly SavedList[];
  readonly classes: readonly SchoolClass[];
  readonly handIns: readonly HandIn[];
}

interface UnsavedGame {
  readonly game: Game;
  /** Tries again. */
  readonly save: () => Promise<void>;
}

async function contentsOf(tables: Transaction): Promise<Contents> {
  const [lists, classes, handIns] = await Promise.all([tables.all('lists'), tables.all('classes'), tables.all('handIns')]);
  return { lists, classes, handIns };
}

/** The writes that lead from one to the other, which leave out the very objects that were read. */
function writesBetween<Name extends keyof Contents>(
  tables: Transaction,
  name: Name,
  [before, after]: readonly [readonly Records[Name][], readonly Records[Name][]],
  idOf: (record: Records[Name]) => string,
): (() => void)[] {
  const unchanged = new Set(before);
  const kept = new Set(after.map(idOf));
  return [
    ...before.filter((record) => !kept.has(idOf(record))).map((record) => () => tables.set(name, idOf(record), undefined)),
    ...after.filter((record) => !unchanged.has(record)).map((record) => () => tables.set(name, idOf(record), record)),
  ];
}

export class Library {
  /** Called when something could not be written. The call that tried it still rejects, and has changed nothing. */
  onFailure?: () => void;
  /** Whether the database was lost under this page, so that it has only what the page held. */
  wasLost = false;
  /** The edits of words that can be undone. */
  readonly undoSteps: Bin<KeptStep>;

  readonly #tables: Promise<Tables>;
  readonly #deletedGames: Bin<DeletedAssignment>;
  readonly #removedHandIns: Bin<HandIn>;
  readonly #unsaved = new Map<string, UnsavedGame & SavedGame>();
  readonly #listeners = new Set<() => void>();
  #otherTabs?: BroadcastChannel;

  constructor(tables: Promise<Tables>) {
    this.#tables = tables;
    this.#deletedGames = new Bin(tables, 'deletedGames');
    this.#removedHandIns = new Bin(tables, 'removedHandIns');
    this.undoSteps = new Bin(tables, 'undoSteps');
    void tables.then((opened) => {
      opened.onRecovery = (): void => {
        this.wasLost = true;
        this.#announce();
      };
    });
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

  /** All that she has, with the games that could not be saved. */
  async contents(): Promise<Contents> {
    const contents = await this.#read(contentsOf);
    return { ...contents, lists: this.#withUnsaved(contents.lists) };
  }

  /** Changes all that is stored, or nothing. A record that stays the same object is not written again. */
  replaceAll(change: (contents: Contents) => Contents, onProgress?: (share: number) => void): Promise<void> {
    return this.#write(async (tables) => {
      const before = await contentsOf(tables);
      const after = change(before);
      const writes = [
        ...writesBetween(tables, 'lists', [before.lists, after.lists], ({ list }) => list.id),
        ...writesBetween(tables, 'classes', [before.classes, after.classes], ({ id }) => id),
        ...writesBetween(tables, 'handIns', [before.handIns, after.handIns], ({ id }) => id),
      ];
      for (const [index, write] of writes.entries()) {
        write();
        if ((index + 1) % WRITES_A_STEP) continue;
        // A read is answered after the writes before it, and the page is drawn meanwhile.
        await tables.count('backups');
        onProgress?.((index + 1) / writes.length);
      }
    });
  }

  /** The last edited comes first. */
  async savedLists(): Promise<SavedList[]> {
    const stored = await this.#read((tables) => tables.all('lists'));
    return this.#withUnsaved(stored).sort((one, other) => other.editedAt - one.editedAt);
  }

  async lists(): Promise<List[]> {
    return (await this.savedLists()).map(({ list }) => list);
  }

  async list(listId: string): Promise<List | undefined> {
    const stored = await this.#read((tables) => tables.get('lists', listId));
    return this.#withUnsaved(stored ? [stored] : []).find(({ list }) => list.id === listId)?.list;
  }

  async listWith(assignmentId: string): Promise<List | undefined> {
    const stored = await this.#read((tables) => tables.listWith(assignmentId));
    return this.#withUnsaved(stored ? [stored] : []).find(({ list }) => assignmentIn(list, assignmentId))?.list;
  }

  async updateList(listId: string, change: (list: List) => List): Promise<List | undefined> {
    await this.#saveFirst(listId);
    return this.#write(async (tables) => {
      const old = await tables.get('lists', listId);
      return old && putList(tables, edited(old, change(old.list))).list;
    });
  }

  /** Every assignment. Those of the last edited list come first. */
  async games(): Promise<Game[]> {
    return (await this.savedLists()).flatMap(gamesIn).map(({ game }) => game);
  }

  /** An assignment as it is stored. */
  game(id: string): Promise<Game | undefined> {
    return this.#read(async (tables) => {
      const saved = await tables.listWith(id);
      return saved && gameIn(tables, saved.list, id);
    });
  }

  /** An assignment as it is stored, without its class. */
  async savedGame(id: string): Promise<SavedGame | undefined> {
    const saved = await this.#read((tables) => tables.listWith(id));
    return saved && gamesIn(saved).find(({ game }) => game.id === id);
  }

  /** Changes the game as it is stored, which another tab may have edited. */
  async update(id: string, change: Change): Promise<Game | undefined> {
    await this.#saveFirst(id);
    return this.#write(async (tables) => {
      const old = await tables.listWith(id);
      return old && changeGame(tables, old, id, change);
    });
  }

  /** Like `update`, but a missing game is stored or brought back, and the draft reports a failure itself. */
  async saveDraft(base: Game, change: Change): Promise<Game | undefined> {
    const { id } = base;
    const bringBack = async (tables: Transaction): Promise<SavedList> => {
      const deleted = await tables.get('deletedGames', id);
      return deleted ? restoreAssignment(tables, deleted.value) : putAsList(tables, base, Date.now());
    };
    const game = await (
      await this.#tables
    ).write(async (tables) => changeGame(tables, (await tables.listWith(id)) ?? (await bringBack(tables)), id, change));
    this.#unsaved.delete(id);
    this.#announce();
    return game;
  }

  /** Stores a game as a list with one assignment. A stored assignment with the same id stays as it is. */
  add(game: Game, editedAt: number = Date.now()): Promise<void> {
    return this.#write(async (tables) => {
      if (!(await tables.listWith(game.id))) await putAsList(tables, game, editedAt);
    });
  }

  /** Moves assignments and their hand-ins to the deleted games. A list goes only with its last assignment. */
  async remove(...ids: readonly string[]): Promise<void> {
    for (const id of ids) await this.#saveFirst(id);
    await this.#write(async (tables) => {
      for (const id of ids) await deleteAssignment(tables, id);
    });
  }

  /** Those that can still be brought back. Of one list's, the last deleted comes last. */
  async deletedGames(): Promise<DeletedGame[]> {
    const all = (await this.#deletedGames.values()).sort((one, other) => one.from.editedAt - other.from.editedAt);
    return all.flatMap((deleted) =>
      gamesIn(deleted.from)
        .filter(({ game }) => game.id === deleted.id)
        .map((saved) => ({ ...deleted, saved })),
    );
  }

  restore(...deleted: readonly DeletedAssignment[]): Promise<void> {
    return this.#write(async (tables) => {
      for (const each of deleted) await restoreAssignment(tables, each);
    });
  }

  classes(): Promise<SchoolClass[]> {
    return this.#read((tables) => tables.all('classes'));
  }

  /** A change that gives `undefined` removes the class. */
  updateClass(id: string, change: (old: SchoolClass | undefined) => SchoolClass | undefined): Promise<SchoolClass | undefined> {
    return this.#write(async (tables) => {
      const old = await tables.get('classes', id);
      const changed = change(old);
      const next = old && changed ? withClassEdit(old, changed) : changed;
      tables.set('classes', id, next);
      return next;
    });
  }

  handIns(gameId: string): Promise<HandIn[]> {
    return this.#read((tables) => tables.handInsOf(gameId));
  }

  allHandIns(): Promise<HandIn[]> {
    return this.#read((tables) => tables.all('handIns'));
  }

  countHandIns(): Promise<number> {
    return this.#read((tables) => tables.count('handIns'));
  }

  /** Gives how many were new. Their game need not be stored yet. */
  addHandIns(handIns: readonly HandIn[]): Promise<number> {
    return this.#write((tables) => putHandIns(tables, handIns));
  }

  removeHandIn(handIn: HandIn): Promise<void> {
    return this.#write((tables) => {
      tables.set('handIns', handIn.id, undefined);
      tables.set('removedHandIns', handIn.id, binned(handIn.id, handIn));
      return Promise.resolve();
    });
  }

  /** The hand-ins of the try that was removed last, of those that have not been added again. */
  async lastRemovedTry(gameId: string): Promise<HandIn[]> {
    const present = new Set((await this.handIns(gameId)).map(({ id }) => id));
    const removed = (await this.#removedHandIns.values()).filter((handIn) => handIn.gameId === gameId && !present.has(handIn.id));
    const last = removed.at(-1);
    return last ? removed.filter((handIn) => tryOf(handIn) === tryOf(last)) : [];
  }

  lastBackup(): Promise<LastBackup | undefined> {
    return this.#read((tables) => tables.get('backups', 'last'));
  }

  /** It never rejects: the backup is made, even where the device is too full to note it. */
  async noteBackup(): Promise<void> {
    const note: Work<void> = async (tables) =>
      tables.set('backups', 'last', { at: Date.now(), handIns: await tables.count('handIns') });
    await (await this.#tables).write(note).catch(() => undefined);
    this.#announce();
  }

  /** The games whose last changes could not be saved. */
  get unsavedGames(): Game[] {
    return [...this.#unsaved.values()].map(({ game }) => game);
  }

  /** Shows a game that could not be saved among the lists, and so puts it in a backup. `undefined` ends that. */
  holdUnsaved(id: string, unsaved: UnsavedGame | undefined): void {
    if (this.#unsaved.get(id)?.game === unsaved?.game) return;
    if (unsaved) this.#unsaved.set(id, { ...unsaved, editedAt: Date.now() });
    else this.#unsaved.delete(id);
    this.#tellListeners();
  }

  /** A game with unsaved changes is neither changed nor deleted, since that would miss them. */
  async #saveFirst(id: string): Promise<void> {
    await this.#unsaved.get(id)?.save();
    if (!this.#unsaved.has(id)) return;
    this.onFailure?.();
    throw new Error('The game has changes that could not be saved.');
  }

  #withUnsaved(stored: readonly SavedList[]): SavedList[] {
    const lists = [...stored];
    for (const [id, { game, editedAt }] of this.#unsaved) {
      const index = lists.findIndex(({ list }) => assignmentIn(list, id));
      const old = lists[index];
      if (old) lists[index] = edited(old, withGame(old.list, withoutPupils(game)));
      else lists.push({ list: listOf(withoutPupils(game), editedAt), editedAt });
    }
    return lists;
  }

  async #read<Result>(work: Work<Result>): Promise<Result> {
    return (await this.#tables).read(work);
  }

  async #write<Result>(work: Work<Result>): Promise<Result> {
    try {
      const result = await (await this.#tables).write(work);
      this.#announce();
      return result;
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
