// Where the library's records lie: in IndexedDB, or in memory for this visit where the browser refuses that.
import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { KeptStep } from '../editor/logic/undo.js';
import { HANGMAN } from '../format/check.js';
import type { Game } from '../game.js';
import type { HandIn } from '../homework/hand-in.js';

const DATABASE = 'hangman-elements-maker';
const DATABASE_VERSION = 3;
const STORES = ['games', 'handIns', 'deletedGames', 'removedHandIns', 'undoSteps'] as const;

export interface SavedGame {
  readonly game: Game;
  /** Milliseconds since 1970. */
  readonly editedAt: number;
}

export interface DeletedGame {
  readonly saved: SavedGame;
  readonly handIns: readonly HandIn[];
}

/** A record that is kept only so that Undo can bring it back. */
export interface Binned<Value> {
  readonly id: string;
  readonly value: Value;
  /** Milliseconds since 1970. */
  readonly at: number;
}

export interface Table<Value> {
  all(): Promise<Value[]>;
  get(id: string): Promise<Value | undefined>;
  /** Reads and writes in one step, so that no other tab comes between. `undefined` removes the record. */
  change<Next extends Value | undefined>(id: string, change: (old: Value | undefined) => Next): Promise<Next>;
}

export interface Tables {
  readonly games: Table<SavedGame>;
  readonly handIns: Table<HandIn>;
  readonly deletedGames: Table<Binned<DeletedGame>>;
  readonly removedHandIns: Table<Binned<HandIn>>;
  readonly undoSteps: Table<Binned<KeptStep>>;
  /** Whether the records outlive the page. */
  readonly isLasting: boolean;
}

function storedTable<Value>(database: IDBPDatabase, name: string): Table<Value> {
  return {
    all: () => database.getAll(name) as Promise<Value[]>,
    get: (id) => database.get(name, id) as Promise<Value | undefined>,
    async change(id, change): Promise<ReturnType<typeof change>> {
      const { store, done } = database.transaction(name, 'readwrite');
      const write = async (): Promise<ReturnType<typeof change>> => {
        const old = (await store.get(id)) as Value | undefined;
        const next = change(old);
        if (next !== old) await (next ? store.put(next, id) : store.delete(id));
        return next;
      };
      const [next] = await Promise.all([write(), done]);
      return next;
    },
  };
}

function memoryTable<Value>(): Table<Value> {
  const records = new Map<string, Value>();
  return {
    all: () => Promise.resolve([...records.values()]),
    get: (id) => Promise.resolve(records.get(id)),
    change(id, change): Promise<ReturnType<typeof change>> {
      const next = change(records.get(id));
      if (next) records.set(id, next);
      else records.delete(id);
      return Promise.resolve(next);
    },
  };
}

function tablesOf(table: <Value>(name: (typeof STORES)[number]) => Table<Value>, isLasting: boolean): Tables {
  return {
    games: table('games'),
    handIns: table('handIns'),
    deletedGames: table('deletedGames'),
    removedHandIns: table('removedHandIns'),
    undoSteps: table('undoSteps'),
    isLasting,
  };
}

type Upgrade = IDBPTransaction<unknown, string[], 'versionchange'>;

async function changeEach<Value>(upgrade: Upgrade, name: string, change: (old: Value) => Value): Promise<void> {
  for (let cursor = await upgrade.objectStore(name).openCursor(); cursor; cursor = await cursor.continue()) {
    await cursor.update(change(cursor.value as Value));
  }
}

/** Games of versions 1 and 2 have no activity. */
async function addActivities(upgrade: Upgrade): Promise<void> {
  const upgraded = (saved: SavedGame): SavedGame => ({ ...saved, game: { ...HANGMAN, ...saved.game } });
  await changeEach(upgrade, 'games', upgraded);
  await changeEach<Binned<DeletedGame>>(upgrade, 'deletedGames', (binned) => ({
    ...binned,
    value: { ...binned.value, saved: upgraded(binned.value.saved) },
  }));
}

export async function openTables(name: string = DATABASE): Promise<Tables> {
  try {
    const database = await openDB(name, DATABASE_VERSION, {
      upgrade(older, version, _, transaction): void {
        for (const store of STORES) if (!older.objectStoreNames.contains(store)) older.createObjectStore(store);
        // A failed write aborts the whole upgrade, and so rejects `openDB`.
        if (version < 3) addActivities(transaction).catch(() => undefined);
      },
      // A later release, in another tab, is waiting to upgrade it.
      blocking: (): void => database.close(),
    });
    return tablesOf((store) => storedTable(database, store), true);
  } catch {
    return tablesOf(memoryTable, false);
  }
}
