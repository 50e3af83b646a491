// What Undo needs, kept in the database so that it outlasts a reload, Back or a closed tab.
import type { Binned, Table } from './tables.js';

const KEPT_MS = 24 * 60 * 60 * 1000;

/** Holds values for a day. It never rejects: a full device must not stop her from deleting. */
export class Bin<Value> {
  readonly #table: Promise<Table<Binned<Value>>>;

  constructor(table: Promise<Table<Binned<Value>>>) {
    this.#table = table;
  }

  put(id: string, value: Value): Promise<void> {
    return this.#write(id, { id, value, at: Date.now() });
  }

  drop(id: string): Promise<void> {
    return this.#write(id, undefined);
  }

  /** The latest comes last. What is too old is dropped on the way. */
  async values(): Promise<Value[]> {
    const all = await (await this.#table).all().catch(() => []);
    const oldest = Date.now() - KEPT_MS;
    await Promise.all(all.filter(({ at }) => at < oldest).map(({ id }) => this.drop(id)));
    return all
      .filter(({ at }) => at >= oldest)
      .sort((one, other) => one.at - other.at)
      .map(({ value }) => value);
  }

  async #write(id: string, record: Binned<Value> | undefined): Promise<void> {
    await (await this.#table).change(id, () => record).catch(() => undefined);
  }
}
