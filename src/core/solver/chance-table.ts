import { ROOT, type SpellingModel } from './spelling-model.js';

/** The most numbers that are kept. */
const CAPACITY = 2 ** 21;

/** A finished model's chances, a row for each context, worked out when first needed. */
export class ChanceTable {
  /** At a row's offset plus a symbol: that symbol's chance. */
  readonly chances: Float32Array;
  /** At the same place: the context that follows. */
  readonly next: Int32Array;
  readonly #model: SpellingModel;
  readonly #symbols: number;
  /** By context; 0 where there is no row yet. */
  readonly #offsets: Int32Array;
  #end = 0;

  constructor(model: SpellingModel, symbols: number) {
    this.#model = model;
    this.#symbols = symbols;
    const length = Math.min(Math.max(CAPACITY, 32 * symbols), (model.size + 17) * symbols);
    this.chances = new Float32Array(length).fill(1 / symbols, 0, symbols);
    this.next = new Int32Array(length);
    this.#offsets = new Int32Array(model.size);
  }

  /** A row's offset. It holds until the next call, which may need the room. */
  row(context: number): number {
    if (!this.#offsets[context] && this.#end + 16 * this.#symbols > this.chances.length) {
      this.#offsets.fill(0);
      this.#end = 0;
    }
    return this.#fill(context);
  }

  #fill(context: number): number {
    const known = this.#offsets[context];
    if (known) return known;
    // The row at offset 0 is the even spread that the empty context refines.
    const from = context === ROOT ? 0 : this.#fill(this.#model.shorter(context));
    const offset = (this.#end += this.#symbols);
    this.chances.copyWithin(offset, from, from + this.#symbols);
    this.next.copyWithin(offset, from, from + this.#symbols);
    this.#model.refine(context, this.chances, this.next, offset, this.#symbols);
    return (this.#offsets[context] = offset);
  }
}
