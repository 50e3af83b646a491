// Records in memory: all of them where the browser refuses a database, and otherwise those that the page has seen.
import type { HandIn } from '../homework/hand-in.js';
import { TABLES, type Records, type SavedList, type TableName, type Tables, type Transaction, type Work } from './tables.js';

export type Maps = { readonly [Name in TableName]: Map<string, Records[Name]> };

/** A copy of `maps`, or empty ones. */
export function newMaps(maps?: Maps): Maps {
  return Object.fromEntries(TABLES.map((name) => [name, new Map<string, unknown>(maps?.[name])])) as Maps;
}

export function setIn<Name extends TableName>(maps: Maps, name: Name, id: string, record: Records[Name] | undefined): void {
  if (record) maps[name].set(id, record);
  else maps[name].delete(id);
}

function transactionOn(maps: Maps): Transaction {
  return {
    get: (name, id) => Promise.resolve(maps[name].get(id)),
    all: (name) => Promise.resolve([...maps[name].values()]),
    count: (name) => Promise.resolve(maps[name].size),
    listWith: (assignmentId): Promise<SavedList | undefined> =>
      Promise.resolve([...maps.lists.values()].find(({ list }) => list.assignments.some(({ id }) => id === assignmentId))),
    handInsOf: (assignmentId): Promise<HandIn[]> =>
      Promise.resolve([...maps.handIns.values()].filter(({ gameId }) => gameId === assignmentId)),
    set: (name, id, record) => setIn(maps, name, id, record),
  };
}

export class MemoryTables implements Tables {
  readonly isLasting = false;
  #maps: Maps;
  #writing: Promise<unknown> = Promise.resolve();

  constructor(maps: Maps = newMaps()) {
    this.#maps = maps;
  }

  read<Result>(work: Work<Result>): Promise<Result> {
    return this.#writing.then(() => work(transactionOn(this.#maps)));
  }

  write<Result>(work: Work<Result>): Promise<Result> {
    const written = this.#writing.then(async () => {
      const copy = newMaps(this.#maps);
      const result = await work(transactionOn(copy));
      this.#maps = copy;
      return result;
    });
    this.#writing = written.catch(() => undefined);
    return written;
  }
}
