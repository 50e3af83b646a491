import { splitLetters } from '../text.js';

/** The symbol before and after every word. */
export const EDGE = 0;

/** Words of one length, end to end. */
export interface LengthGroup {
  symbols: Uint16Array;
  count: number;
}

const MAX_SYMBOLS = 2 ** 16 - 1;
/** Marks, joiners and astral characters: text whose code units are not its characters. */
const CLUSTERS = /[\p{M}\p{Join_Control}\u0e33\uff9e\uff9f\u{10000}-\u{10ffff}]/u;

/** A list as numbers: each distinct character is a symbol. It knows nothing of keys, so it serves any keyboard. */
export class Lexicon {
  /** By symbol. */
  readonly characters: string[] = [''];
  readonly #symbols = new Map<string, number>();
  readonly #groups: (LengthGroup | undefined)[] = [];

  symbolOf(character: string): number | undefined {
    return this.#symbols.get(character);
  }

  withLength(length: number): LengthGroup | undefined {
    return this.#groups[length];
  }

  /** Takes lower-case text, and returns its symbols. */
  add(text: string): Uint16Array {
    const characters = CLUSTERS.test(text) ? splitLetters(text) : text;
    const { length } = characters;
    const group = (this.#groups[length] ??= { symbols: new Uint16Array(16 * length), count: 0 });
    const start = group.count++ * length;
    if (start === group.symbols.length) group.symbols = doubled(group.symbols);
    let place = start;
    for (const character of characters) group.symbols[place++] = this.#symbols.get(character) ?? this.#learn(character);
    return group.symbols.subarray(start, place);
  }

  #learn(character: string): number {
    if (this.characters.length === MAX_SYMBOLS) return MAX_SYMBOLS - 1;
    this.#symbols.set(character, this.characters.length);
    return this.characters.push(character) - 1;
  }
}

export function doubled<Numbers extends Uint16Array | Int32Array>(numbers: Numbers): Numbers {
  const larger = new (numbers.constructor as new (length: number) => Numbers)(numbers.length * 2);
  larger.set(numbers);
  return larger;
}
