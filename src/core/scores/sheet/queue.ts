/** What a queue needs of storage. Each call gives `undefined` where that is blocked or full. */
export interface QueueStorage<Item> {
  add(item: Item): Promise<unknown>;
  getAll(): Promise<Item[] | undefined>;
  delete(id: string): Promise<unknown>;
}

/** Items that wait to be sent, by id: in memory, and in storage wherever that works. */
export class Queue<Item extends { readonly id: string }> {
  readonly #storage: QueueStorage<Item>;
  readonly #items = new Map<string, Item>();
  /** Keeps an item that could not be deleted from being read back and sent without end. */
  readonly #removed = new Set<string>();

  constructor(storage: QueueStorage<Item>) {
    this.#storage = storage;
  }

  /** The first item under an id is the one that counts. */
  async add(item: Item): Promise<void> {
    this.#removed.delete(item.id);
    if (!this.#items.has(item.id)) this.#items.set(item.id, item);
    await this.#storage.add(item);
  }

  /** With those of other tabs and earlier visits. */
  async all(): Promise<Item[]> {
    for (const item of (await this.#storage.getAll()) ?? []) {
      if (!this.#removed.has(item.id)) this.#items.set(item.id, item);
    }
    return [...this.#items.values()];
  }

  /** Among those that this tab has added or read. */
  get(id: string): Item | undefined {
    return this.#items.get(id);
  }

  async remove(id: string): Promise<void> {
    this.#removed.add(id);
    this.#items.delete(id);
    await this.#storage.delete(id);
  }
}
