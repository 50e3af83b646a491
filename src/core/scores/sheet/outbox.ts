import type { DBSchema, IDBPDatabase } from 'idb';
import { Database } from '../database.js';
import { newId } from '../results.js';
import { byTime } from '../stats.js';
import type { Result } from '../types.js';

interface OutboxSchema extends DBSchema {
  results: { key: string; value: Result };
  /** The id offered for each email whose sign-up has had no answer. */
  signUps: { key: string; value: string };
}

/**
 * What one sheet has not yet confirmed: in memory, and in IndexedDB wherever that works.
 *
 * A tab forgets a result only when the sheet has answered that tab. So two tabs need no lock between them: at worst
 * both send it, the sheet drops the second, and each can tell its own player.
 */
export class Outbox {
  readonly durable: Promise<boolean>;
  readonly #database: Database<OutboxSchema>;
  readonly #results = new Map<string, Result>();
  readonly #signUps = new Map<string, string>();
  /** Keeps a result that could not be deleted from being read back and sent without end. */
  readonly #settled = new Set<string>();

  constructor(url: string) {
    this.#database = new Database(`hangman-elements-outbox ${url}`, (db) => {
      db.createObjectStore('results', { keyPath: 'id' });
      db.createObjectStore('signUps');
    });
    this.durable = this.#attempt(() => true).then(Boolean);
  }

  /** The first result under an id is the one that counts. */
  async add(result: Result): Promise<void> {
    this.#settled.delete(result.id);
    if (!this.#results.has(result.id)) this.#results.set(result.id, result);
    await this.#attempt((db) => db.add('results', result));
  }

  /** Oldest first, with those of other tabs and earlier visits. */
  async waiting(): Promise<Result[]> {
    for (const result of (await this.#attempt((db) => db.getAll('results'))) ?? []) {
      if (!this.#settled.has(result.id)) this.#results.set(result.id, result);
    }
    return [...this.#results.values()].sort(byTime);
  }

  async remove(id: string): Promise<void> {
    this.#settled.add(id);
    this.#results.delete(id);
    await this.#attempt((db) => db.delete('results', id));
  }

  /** The same id until `endSignUp`, by which the sheet tells a retry from a second person. */
  async beginSignUp(email: string): Promise<string> {
    const id = this.#signUps.get(email) ?? (await this.#attempt((db) => db.get('signUps', email))) ?? newId();
    this.#signUps.set(email, id);
    await this.#attempt((db) => db.put('signUps', id, email));
    return id;
  }

  async endSignUp(email: string): Promise<void> {
    this.#signUps.delete(email);
    await this.#attempt((db) => db.delete('signUps', email));
  }

  close(): void {
    this.#database.close();
  }

  /** Blocked or full storage must not stop play: memory has the same. */
  #attempt<Value>(work: (db: IDBPDatabase<OutboxSchema>) => Value | Promise<Value>): Promise<Value | undefined> {
    return this.#database.use(work).catch(() => undefined);
  }
}
