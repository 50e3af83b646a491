// What Undo needs, kept in the database so that it outlasts a reload, Back or a closed tab.
import type { Binned, Records, Tables, Work } from './tables.js';

const KEPT_MS = 24 * 60 * 60 * 1000;

interface Values {
  deletedGames: Records['deletedGames']['value'];
  removedHandIns: Records['removedHandIns']['value'];
  undoSteps: Records['undoSteps']['value'];
}

export const binned = <Value>(id: string, value: Value): Binned<Value> => ({ id, value, at: Date.now() });

/** Holds values for a day. It never rejects: a full device must not stop her from editing. */
export class Bin<Value extends Values[keyof Values]> {
  readonly #tables: Promise<Tables>;
  readonly #name: keyof Values;

  constructor(tables: Promise<Tables>, name: keyof Values) {
    this.#tables = tables;
    this.#name = name;
  }

  put(id: string, value: Value): Promise<void> {
    return this.#write(id, binned(id, value) as Records[keyof Values]);
  }

  drop(id: string): Promise<void> {
    return this.#write(id, undefined);
  }

  /** The latest comes last. What is too old is dropped on the way. */
  async values(): Promise<Value[]> {
    const all = await (await this.#tables).read((tables) => tables.all(this.#name)).catch(() => []);
    const oldest = Date.now() - KEPT_MS;
    await Promise.all(all.filter(({ at }) => at < oldest).map(({ id }) => this.drop(id)));
    return all
      .filter(({ at }) => at >= oldest)
      .sort((one, other) => one.at - other.at)
      .map(({ value }) => value as Value);
  }

  async #write(id: string, record: Records[keyof Values] | undefined): Promise<void> {
    const set: Work<void> = (tables) => {
      tables.set(this.#name, id, record);
      return Promise.resolve();
    };
    await (await this.#tables).write(set).catch(() => undefined);
  }
}
