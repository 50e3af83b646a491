import { checkResult } from '../check-result.js';
import { Database } from '../database.js';
import { isId } from '../fields.js';
import { isNameless } from '../guests.js';
import { checkEmail, checkName, emailTaken, unknownEmail } from '../players.js';
import { newId } from '../../random.js';
import { statsOf } from '../stats.js';
import { checkTableKind, rowLimit } from '../tables.js';
import type { Player, PlayerStats, Result, TableKind, TableRow } from '../types.js';
import { additionsFrom, namedBy, readBackup, writeBackup } from './backup.js';
import { writeCsv } from './csv.js';
import { allResults, append, findResult, parseBucket, putResults, upgrade, write } from './log.js';
import { VERSION, type ScoreSchema } from './schema.js';
import type { Contents, LocalStore } from './types.js';

/** Keeps scores in this browser, for all the tabs of a site. */
export class IndexedDbStore implements LocalStore {
  /** Stops Vue from wrapping the store in a proxy, which would break its private fields. */
  readonly [Symbol.toStringTag]: string = 'IndexedDbStore';
  readonly #database: Database<ScoreSchema>;

  private constructor(name: string) {
    this.#database = new Database<ScoreSchema>(name, upgrade, VERSION);
  }

  /** Rejects with `unavailable` if storage is blocked, or holds the scores of a newer version. */
  static async open(name: string = 'hangman-elements'): Promise<IndexedDbStore> {
    const store = new IndexedDbStore(name);
    return store.#database.use(() => store);
  }

  async signUp(name: string, email: string): Promise<Player> {
    const account = { id: newId(), name: checkName(name), email: checkEmail(email) };
    await this.#database.use((db) =>
      write(db, async (tx) => {
        if (await tx.objectStore('players').count(account.email)) throw emailTaken();
        await tx.objectStore('players').add(account);
      }),
    );
    return { id: account.id, name: account.name };
  }

  async signIn(email: string): Promise<Player> {
    const key = checkEmail(email);
    const account = await this.#database.use((db) => db.get('players', key));
    if (!account) throw unknownEmail();
    return { id: account.id, name: account.name };
  }

  async add(result: Result): Promise<'saved'> {
    const checked = checkResult(result);
    await this.#database.use((db) =>
      write(db, async (tx) => {
        if (!(await findResult(tx, checked.id))) await append(tx, [checked]);
      }),
    );
    return 'saved';
  }

  async nameGuest(id: string, name: string): Promise<'saved'> {
    const checked = checkName(name);
    if (!isId(id)) return 'saved';
    await this.#database.use((db) =>
      write(db, async (tx) => {
        const result = await findResult(tx, id);
        if (result && isNameless(result)) await putResults(tx, [{ ...result, name: checked }]);
      }),
    );
    return 'saved';
  }

  async table(kind: TableKind, length: number): Promise<TableRow[]> {
    checkTableKind(kind);
    const rows = await this.#database.use((db) => db.get('tables', kind));
    return rows?.slice(0, rowLimit(length)) ?? [];
  }

  async stats(playerId: string): Promise<PlayerStats> {
    const summary = isId(playerId) ? await this.#database.use((db) => db.get('summaries', playerId)) : undefined;
    return summary?.stats ?? statsOf([]);
  }

  async exportJson(): Promise<string> {
    return writeBackup(await this.#contents());
  }

  async importJson(text: string, onProgress?: (share: number) => void): Promise<{ players: number; results: number }> {
    const backup = readBackup(text);
    return this.#database.use((db) =>
      write(db, async (tx) => {
        const accounts = tx.objectStore('players');
        const stored = await allResults(tx);
        const { players, results } = additionsFrom(backup, await accounts.getAll(), stored);
        await putResults(tx, namedBy(backup, stored));
        await Promise.all(players.map((player) => accounts.add(player)));
        await append(tx, results, onProgress);
        return { players: players.length, results: results.length };
      }),
    );
  }

  async exportCsv(locale?: string): Promise<string> {
    return writeCsv((await this.#contents()).results, locale);
  }

  #contents(): Promise<Contents> {
    return this.#database.use(async (db) => {
      const tx = db.transaction(['players', 'log']);
      const [players, buckets] = await Promise.all([tx.objectStore('players').getAll(), tx.objectStore('log').getAll(), tx.done]);
      return { players, results: buckets.flatMap((json) => parseBucket(json)) };
    });
  }
}
