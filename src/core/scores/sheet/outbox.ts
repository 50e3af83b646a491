import type { DBSchema } from 'idb';
import { Database } from '../database.js';
import type { GuestName } from '../guests.js';
import { newId } from '../../random.js';
import type { Result } from '../types.js';
import type { Homework } from './homework.js';
import { Queue } from './queue.js';

interface OutboxSchema extends DBSchema {
  results: { key: string; value: Result };
  /** The id offered for each email whose sign-up has had no answer. */
  signUps: { key: string; value: string };
}

interface NamesSchema extends DBSchema {
  names: { key: string; value: GuestName };
}

interface HomeworkSchema extends DBSchema {
  homework: { key: string; value: Homework };
}

/**
 * What one sheet has not yet confirmed: in memory, and in IndexedDB wherever that works. Blocked or full storage must not
 * stop play, so its failures pass in silence.
 *
 * A tab forgets a result only when the sheet has answered that tab. So two tabs need no lock between them: at worst
 * both send it, the sheet drops the second, and each can tell its own player.
 */
export class Outbox {
  readonly durable: Promise<boolean>;
  readonly results = new Queue<Result>({
    add: (result): Promise<unknown> => this.#database.attempt((db) => db.add('results', result)),
    getAll: (): Promise<Result[] | undefined> => this.#database.attempt((db) => db.getAll('results')),
    delete: (id): Promise<unknown> => this.#database.attempt((db) => db.delete('results', id)),
  });
  readonly names = new Queue<GuestName>({
    add: (guest): Promise<unknown> => this.#namesDatabase.attempt((db) => db.add('names', guest)),
    getAll: (): Promise<GuestName[] | undefined> => this.#namesDatabase.attempt((db) => db.getAll('names')),
    delete: (id): Promise<unknown> => this.#namesDatabase.attempt((db) => db.delete('names', id)),
  });
  readonly homework = new Queue<Homework>({
    add: (homework): Promise<unknown> => this.#homeworkDatabase.attempt((db) => db.add('homework', homework)),
    getAll: (): Promise<Homework[] | undefined> => this.#homeworkDatabase.attempt((db) => db.getAll('homework')),
    delete: (id): Promise<unknown> => this.#homeworkDatabase.attempt((db) => db.delete('homework', id)),
  });
  readonly #database: Database<OutboxSchema>;
  /** Separate databases, since adding a store raises a database's version, and an older page could then not send its results. */
  readonly #namesDatabase: Database<NamesSchema>;
  readonly #homeworkDatabase: Database<HomeworkSchema>;
  readonly #signUps = new Map<string, string>();

  constructor(url: string) {
    this.#database = new Database(`hangman-elements-outbox ${url}`, (db) => {
      db.createObjectStore('results', { keyPath: 'id' });
      db.createObjectStore('signUps');
    });
    this.#namesDatabase = new Database(`hangman-elements-names ${url}`, (db) => {
      db.createObjectStore('names', { keyPath: 'id' });
    });
    this.#homeworkDatabase = new Database(`hangman-elements-homework ${url}`, (db) => {
      db.createObjectStore('homework', { keyPath: 'id' });
    });
    this.durable = this.#database.attempt(() => true).then(Boolean);
  }

  /** How many results wait to be sent, or have a guest's name that waits. */
  async count(): Promise<number> {
    const items = [...(await this.results.all()), ...(await this.names.all())];
    return new Set(items.map(({ id }) => id)).size;
  }

  /** The same id until `endSignUp`, by which the sheet tells a retry from a second person. */
  async beginSignUp(email: string): Promise<string> {
    const id = this.#signUps.get(email) ?? (await this.#database.attempt((db) => db.get('signUps', email))) ?? newId();
    this.#signUps.set(email, id);
    await this.#database.attempt((db) => db.put('signUps', id, email));
    return id;
  }

  async endSignUp(email: string): Promise<void> {
    this.#signUps.delete(email);
    await this.#database.attempt((db) => db.delete('signUps', email));
  }

  close(): void {
    this.#database.close();
    this.#namesDatabase.close();
    this.#homeworkDatabase.close();
  }
}
