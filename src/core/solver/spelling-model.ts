import { doubled, EDGE } from './lexicon.js';

/** How many symbols before it a symbol's chance depends on. */
const CONTEXT = 6;
const DISCOUNT = 0.85;
/** The empty context. */
export const ROOT = 0;

/**
 * How the list's words are spelled: an n-gram model with Kneser-Ney smoothing, learned from the list alone.
 * A node stands for a run of symbols, and links to that run without its first symbol.
 */
export class SpellingModel {
  #size = 1;
  #symbol = new Int32Array(1024);
  #count = new Int32Array(1024);
  #depth = new Int32Array(1024);
  #link = new Int32Array(1024);
  #child = new Int32Array(1024);
  #sibling = new Int32Array(1024);

  /** The context at the start of a word. */
  get start(): number {
    return this.#descend(ROOT, EDGE);
  }

  add(word: Uint16Array): void {
    let context = this.start;
    for (let index = 0; index <= word.length; index++) {
      const node = this.#descend(context, word[index] ?? EDGE);
      this.#count[node] = (this.#count[node] ?? 0) + 1;
      context = this.#contextAfter(node);
    }
  }

  /** The number of contexts. */
  get size(): number {
    return this.#size;
  }

  /** The context without its first symbol. */
  shorter(context: number): number {
    return this.#link[context] ?? ROOT;
  }

  /** Turns the row of the shorter context, at `offset`, into that of this one: each symbol's chance, and the context that follows. */
  refine(context: number, chances: Float32Array, next: Int32Array, offset: number, symbols: number): void {
    let [total, kinds] = [0, 0];
    for (let node = this.#child[context]; node; node = this.#sibling[node], kinds++) total += this.#count[node] ?? 0;
    if (!total) return;
    const spare = (DISCOUNT * kinds) / total;
    for (let place = offset; place < offset + symbols; place++) chances[place] = (chances[place] ?? 0) * spare;
    for (let node = this.#child[context]; node; node = this.#sibling[node]) {
      const place = offset + (this.#symbol[node] ?? EDGE);
      chances[place] = (chances[place] ?? 0) + Math.max(0, (this.#count[node] ?? 0) - DISCOUNT) / total;
      next[place] = this.#contextAfter(node);
    }
  }

  #contextAfter(node: number): number {
    return (this.#depth[node] ?? 0) > CONTEXT ? (this.#link[node] ?? ROOT) : node;
  }

  /** Finds or makes a child. A shorter run is counted once for each new longer one, which is Kneser-Ney's count. */
  #descend(parent: number, symbol: number): number {
    for (let node = this.#child[parent]; node; node = this.#sibling[node]) if (this.#symbol[node] === symbol) return node;
    const link = parent === ROOT ? ROOT : this.#descend(this.#link[parent] ?? ROOT, symbol);
    if (this.#size === this.#symbol.length) this.#grow();
    const node = this.#size++;
    this.#count[link] = (this.#count[link] ?? 0) + 1;
    this.#symbol[node] = symbol;
    this.#depth[node] = (this.#depth[parent] ?? 0) + 1;
    this.#link[node] = link;
    this.#sibling[node] = this.#child[parent] ?? 0;
    return (this.#child[parent] = node);
  }

  #grow(): void {
    this.#symbol = doubled(this.#symbol);
    this.#count = doubled(this.#count);
    this.#depth = doubled(this.#depth);
    this.#link = doubled(this.#link);
    this.#child = doubled(this.#child);
    this.#sibling = doubled(this.#sibling);
  }
}
