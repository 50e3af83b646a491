import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { ScoreError } from './score-error.js';

const VERSION = 1;
/** An opening waits for ever behind another tab's stuck upgrade or deletion. */
const OPEN_TIMEOUT = 10_000;

function unavailable(cause: unknown): ScoreError {
  const message =
    cause instanceof Error && cause.name === 'VersionError'
      ? 'The scores on this device were saved by a newer version of the game. Reload the page, or update the game.'
      : "The browser's storage is blocked or full, so scores cannot be kept. Allow this site to store data, or free some space.";
  return new ScoreError('unavailable', message, { cause });
}

/** A connection to IndexedDB that gives way to other tabs, opens again when needed, and fails only with a `ScoreError`. */
export class Database<Schema extends DBSchema> {
  readonly #name: string;
  readonly #create: (db: IDBPDatabase<Schema>) => void;
  #connection: Promise<IDBPDatabase<Schema>> | undefined;

  constructor(name: string, create: (db: IDBPDatabase<Schema>) => void) {
    this.#name = name;
    this.#create = create;
  }

  async use<Value>(work: (db: IDBPDatabase<Schema>) => Value | Promise<Value>): Promise<Value> {
    try {
      this.#connection ??= this.#open().catch((error: unknown) => {
        this.#connection = undefined;
        throw error;
      });
      return await work(await this.#connection);
    } catch (error) {
      throw error instanceof ScoreError ? error : unavailable(error);
    }
  }

  /** As `use`, for a caller that can do without storage: a failure gives `undefined`. */
  attempt<Value>(work: (db: IDBPDatabase<Schema>) => Value | Promise<Value>): Promise<Value | undefined> {
    return this.use(work).catch(() => undefined);
  }

  /** Transactions under way still finish. */
  close(): void {
    void this.#connection?.then(
      (db) => db.close(),
      () => undefined,
    );
    this.#connection = undefined;
  }

  #open(): Promise<IDBPDatabase<Schema>> {
    return new Promise((resolve, reject) => {
      const opening = openDB<Schema>(this.#name, VERSION, {
        upgrade: (db) => this.#create(db),
        blocking: () => this.close(),
        terminated: () => this.close(),
      });
      const timer = setTimeout(() => {
        reject(new Error('The database did not open in time.'));
        // Should it open after all, it must not stand in another tab's way.
        opening.then((db) => db.close(), reject);
      }, OPEN_TIMEOUT);
      void opening.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }
}
