import type { DBSchema } from 'idb';
import { Database } from '../database.js';

interface CodesSchema extends DBSchema {
  codes: { key: string; value: string };
}

/** By email, the codes of one sheet's players who have used this device. Without storage, they last until the page closes. */
export class PlayerCodes {
  readonly #database: Database<CodesSchema>;
  readonly #codes = new Map<string, string>();

  constructor(url: string) {
    this.#database = new Database(`hangman-elements-codes ${url}`, (db) => void db.createObjectStore('codes'));
  }

  async get(email: string): Promise<string | undefined> {
    return (await this.#database.attempt((db) => db.get('codes', email))) ?? this.#codes.get(email);
  }

  async set(email: string, code: string): Promise<void> {
    this.#codes.set(email, code);
    await this.#database.attempt((db) => db.put('codes', code, email));
  }

  close(): void {
    this.#database.close();
  }
}
