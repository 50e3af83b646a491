import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction, type StoreNames } from 'idb';
import { ScoreError } from './score-error.js';

/** An opening waits for ever behind another tab's stuck upgrade or deletion. */
const OPEN_TIMEOUT = 10_000;

type Upgrade<Schema extends DBSchema> = (
  db: IDBPDatabase<Schema>,
  tx: IDBPTransaction<Schema, StoreNames<Schema>[], 'versionchange'>,
) => void | Promise<void>;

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
  readonly #upgrade: Upgrade<Schema>;
  readonly #version: number;
  #connection: Promise<IDBPDatabase<Schema>> | undefined;

  constructor(name: string, upgrade: Upgrade<Schema>, version: number = 1) {
    this.#name = name;
    this.#upgrade = upgrade;
    this.#version = version;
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
      const opening = openDB<Schema>(this.#name, this.#version, {
        upgrade: (db, _from, _to, tx) => {
          // Moving many records may take longer than the time-out.
          clearTimeout(timer);
          this.#upgrade(db, tx)?.catch(reject);
        },
        blocking: () => this.close(),
        terminated: () => this.close(),
      });
      const timer = setTimeout(() => {
        reject(new Error('The database did not open in time.'));
        // If it opens later, an unused connection would block another tab's upgrade.
        opening.then((db) => db.close(), reject);
      }, OPEN_TIMEOUT);
      void opening.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }
}
