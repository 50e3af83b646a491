// The library's tables in IndexedDB. A database that is closed or deleted under the page is opened again.
import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { newGameId } from '../game.js';
import type { HandIn } from '../homework/hand-in.js';
import { MemoryTables, newMaps, setIn, type Maps } from './memory-tables.js';
import { allRecords, changedRecords } from './migrate.js';
import { TABLES, type Records, type SavedList, type TableName, type Tables, type Transaction, type Work } from './tables.js';

const DATABASE = 'hangman-elements-maker';
const VERSION = 4;
const BY_ASSIGNMENT = 'assignment';
/** Holds a random id, by which a tab knows that the database was deleted and made anew. */
const IDENTITY = 'identity';
/** Chromium refuses to open a database while it is still clearing the site's data. */
const RETRY_DELAYS_MS = [100, 500, 2000, 10_000];

type Native = IDBPTransaction<unknown, string[], 'readwrite' | 'versionchange'>;
type Upgrade = IDBPTransaction<unknown, string[], 'versionchange'>;

const ignore = (): undefined => undefined;

/** An index cannot look inside an array of objects, so a stored list has the ids of its assignments beside it. */
function put(native: Native, name: TableName, id: string, record: Records[TableName]): void {
  const stored = 'list' in record ? { ...record, assignmentIds: record.list.assignments.map((each) => each.id) } : record;
  // A request that fails aborts its transaction, which reports it.
  native.objectStore(name).put(stored, id).catch(ignore);
}

function abort(native: Native): void {
  try {
    native.abort();
  } catch {
    // It has ended already.
  }
}

async function upgrade(database: IDBPDatabase, native: Upgrade): Promise<void> {
  for (const name of TABLES) if (!database.objectStoreNames.contains(name)) database.createObjectStore(name);
  native.objectStore('lists').createIndex(BY_ASSIGNMENT, 'assignmentIds', { multiEntry: true });
  native.objectStore('handIns').createIndex(BY_ASSIGNMENT, 'gameId');
  await database.createObjectStore(IDENTITY).put(newGameId(), IDENTITY);
  const changed = await changedRecords(native);
  for (const name of TABLES) for (const [id, record] of changed[name]) put(native, name, id, record);
  if (database.objectStoreNames.contains('games')) database.deleteObjectStore('games');
}

function idOf(record: Records[TableName]): string {
  if ('list' in record) return record.list.id;
  return 'id' in record ? record.id : 'last';
}

/** What it reads and writes is added to `notes`, to be done to the page's copy once the transaction has succeeded. */
function transactionOn(native: Native, notes: ((held: Maps) => void)[]): Transaction {
  const seen = <Name extends TableName>(name: Name, stored: unknown): Records[Name] => {
    const record = stored as Records[Name];
    Reflect.deleteProperty(record, 'assignmentIds');
    notes.push((held) => setIn(held, name, idOf(record), record));
    return record;
  };
  return {
    async get<Name extends TableName>(name: Name, id: string): Promise<Records[Name] | undefined> {
      const stored: unknown = await native.objectStore(name).get(id);
      return stored ? seen(name, stored) : undefined;
    },
    async all<Name extends TableName>(name: Name): Promise<Records[Name][]> {
      const stored: unknown[] = await native.objectStore(name).getAll();
      notes.push((held) => held[name].clear());
      return stored.map((each) => seen(name, each));
    },
    count: (name) => native.objectStore(name).count(),
    async listWith(assignmentId): Promise<SavedList | undefined> {
      const stored: unknown = await native.objectStore('lists').index(BY_ASSIGNMENT).get(assignmentId);
      return stored ? seen('lists', stored) : undefined;
    },
    async handInsOf(assignmentId): Promise<HandIn[]> {
      const stored: unknown[] = await native.objectStore('handIns').index(BY_ASSIGNMENT).getAll(assignmentId);
      return stored.map((each) => seen('handIns', each));
    },
    set(name, id, record): void {
      if (record) put(native, name, id, record);
      else native.objectStore(name).delete(id).catch(ignore);
      notes.push((held) => setIn(held, name, id, record));
    },
  };
}

async function allOrNothing<Result>(native: Native, work: () => Promise<Result>): Promise<Result> {
  // Where the work itself fails, its error is the one to report.
  native.done.catch(ignore);
  try {
    const [result] = await Promise.all([work(), native.done]);
    return result;
  } catch (error) {
    abort(native);
    throw error;
  }
}

class StoredTables implements Tables {
  readonly isLasting = true;
  onRecovery?: () => void;
  readonly #name: string;
  /** The records that this page has read or written. */
  readonly #held = newMaps();
  #identity?: unknown;
  #connection?: Promise<IDBPDatabase>;

  constructor(name: string) {
    this.#name = name;
  }

  read<Result>(work: Work<Result>): Promise<Result> {
    return this.#run('readonly', work);
  }

  write<Result>(work: Work<Result>): Promise<Result> {
    return this.#run('readwrite', work);
  }

  connect(): Promise<IDBPDatabase> {
    this.#connection ??= this.#open().catch((error: unknown) => {
      this.#connection = undefined;
      throw error;
    });
    return this.#connection;
  }

  async #run<Result>(mode: 'readonly' | 'readwrite', work: Work<Result>): Promise<Result> {
    const begin = (database: IDBPDatabase): Native => database.transaction([...TABLES], mode) as Native;
    const connection = this.connect();
    const native = await connection.then(begin).catch(async () => {
      // Safari can close a connection without saying so.
      if (this.#connection === connection) this.#connection = undefined;
      return begin(await this.connect());
    });
    const notes: ((held: Maps) => void)[] = [];
    const result = await allOrNothing(native, () => work(transactionOn(native, notes)));
    for (const note of notes) note(this.#held);
    return result;
  }

  #reconnect([delay, ...later]: readonly number[]): void {
    this.connect().catch(() => {
      if (delay) setTimeout(() => this.#reconnect(later), delay);
    });
  }

  async #open(): Promise<IDBPDatabase> {
    // It is opened again at once, since she may close the page before anything else asks for it.
    const reopen = (): void => {
      database.close();
      this.#connection = undefined;
      this.#reconnect(RETRY_DELAYS_MS);
    };
    const database = await openDB(this.#name, VERSION, {
      upgrade: (older, _, __, native) => void allOrNothing(native, () => upgrade(older, native)).catch(ignore),
      // It is being deleted, or a later release in another tab is waiting to upgrade it.
      blocking: reopen,
      terminated: reopen,
    });
    try {
      const identity: unknown = await database.get(IDENTITY, IDENTITY);
      if (this.#identity && identity !== this.#identity) await this.#putBack(database);
      this.#identity = identity;
      return database;
    } catch (error) {
      database.close();
      throw error;
    }
  }

  /** Another tab may have been first, so a stored record stays, unless it is an older copy of a list. */
  async #putBack(database: IDBPDatabase): Promise<void> {
    const native = database.transaction([...TABLES], 'readwrite') as Native;
    const putOne = async (name: TableName, id: string, record: Records[TableName]): Promise<void> => {
      const stored = (await native.objectStore(name).get(id)) as SavedList | undefined;
      if (!stored || ('editedAt' in record && stored.editedAt < record.editedAt)) put(native, name, id, record);
    };
    await allOrNothing(native, () =>
      Promise.all(TABLES.flatMap((name) => [...this.#held[name]].map(([id, record]) => putOne(name, id, record)))),
    );
    this.onRecovery?.();
  }
}

/** A full device can refuse the upgrade. The earlier database is then left as it is, and she works on a copy of it. */
async function copyOfEarlier(name: string): Promise<Maps> {
  const database = await openDB(name);
  try {
    return database.version < VERSION ? await allRecords(database.transaction([...database.objectStoreNames])) : newMaps();
  } finally {
    database.close();
  }
}

/** Where the browser refuses IndexedDB, the tables are in memory for this visit. */
export async function openTables(name: string = DATABASE): Promise<Tables> {
  try {
    const tables = new StoredTables(name);
    await tables.connect();
    return tables;
  } catch {
    return new MemoryTables(await copyOfEarlier(name).catch(() => undefined));
  }
}
