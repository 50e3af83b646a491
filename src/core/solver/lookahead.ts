import type { LengthGroup } from './lexicon.js';
import { HIDDEN, type Puzzle } from './puzzle.js';

/** Plays the rest of the round for every candidate, to count those that would be lost. */
export class Lookahead {
  readonly #keyCount: number;
  /** By word and key: the hidden slots that the key fills, as bits. */
  readonly #places: Int32Array;
  /** By word: its distinct hidden keys. */
  readonly #keys: number[][];
  readonly #used: Uint8Array;
  readonly #counts: Int32Array;

  constructor({ symbols }: LengthGroup, { slots, projection: { keyOfSymbol, keyCount } }: Puzzle, candidates: readonly number[]) {
    this.#keyCount = keyCount;
    this.#used = new Uint8Array(keyCount);
    this.#counts = new Int32Array(keyCount);
    const places = (this.#places = new Int32Array(candidates.length * keyCount));
    this.#keys = candidates.map((start, word) => {
      const keys: number[] = [];
      for (let position = 0; position < slots.length; position++) {
        if (slots[position] !== HIDDEN) continue;
        const key = keyOfSymbol[symbols[start + position] ?? 0] ?? 0;
        const before = places[word * keyCount + key] ?? 0;
        if (!before) keys.push(key);
        places[word * keyCount + key] = before | (1 << (position % 30));
      }
      return keys;
    });
  }

  /** The losses after trying `key`, and then always the commonest letter. Counting stops at `limit`. */
  lossesAfter(key: number, lives: number, limit: number, words: readonly number[] = [...this.#keys.keys()]): number {
    const outcomes = new Map<number, number[]>([[0, []]]);
    for (const word of words) {
      const places = this.#places[word * this.#keyCount + key] ?? 0;
      const alike = outcomes.get(places);
      if (alike) alike.push(word);
      else outcomes.set(places, [word]);
    }
    let losses = 0;
    this.#used[key] = 1;
    for (const [places, alike] of outcomes) {
      const left = places ? lives : lives - 1;
      // Each miss rules a word out, so no more words than lives are safe.
      if (!left) losses += alike.length;
      else if (alike.length > left) {
        const next = this.#commonest(alike);
        if (next >= 0) losses += this.lossesAfter(next, left, limit - losses, alike);
      }
      if (losses >= limit) break;
    }
    this.#used[key] = 0;
    return losses;
  }

  #commonest(words: readonly number[]): number {
    const counts = this.#counts.fill(0);
    for (const word of words) for (const key of this.#keys[word] ?? []) counts[key] = (counts[key] ?? 0) + 1;
    let [best, most] = [-1, 0];
    for (let key = 0; key < counts.length; key++) {
      const count = this.#used[key] ? 0 : (counts[key] ?? 0);
      if (count > most) [best, most] = [key, count];
    }
    return best;
  }
}
