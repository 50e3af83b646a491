// Whole numbers and text as letters and digits alone, since chat programs take `_` and `-` for formatting.

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
/** A digit of the first half ends its number, and one of the second half says that more follows. */
export const BASE = DIGITS.length / 2;
/** These take one digit each, which keeps ids short. */
const COMMON_CHARACTERS = '0123456789abcdefghijklmnopqrstu';
/** The same for what a pupil wrote. They run backwards, so that a hand-in in the class's chat shows no answer at a glance. */
export const TRY_CHARACTERS = "zyxwvutsrqponmlkjihgfedcba '-éñ";
const MAX_CODE_UNIT = 0xffff;

export function writeNumber(number: number): string {
  let written = DIGITS.charAt(number % BASE);
  for (let rest = Math.floor(number / BASE); rest > 0; rest = Math.floor(rest / BASE)) {
    written = DIGITS.charAt(BASE + (rest % BASE)) + written;
  }
  return written;
}

export function writeText(text: string, common: string = COMMON_CHARACTERS): string {
  const codes = text.split('').map((unit) => {
    const place = common.indexOf(unit);
    return place < 0 ? BASE + unit.charCodeAt(0) : place;
  });
  return [codes.length, ...codes].map(writeNumber).join('');
}

/** Reads from the start of some digits. It throws a `RangeError` at their end, and at a value past its limit. */
export class DigitReader {
  readonly #digits: string;
  #position = 0;

  constructor(digits: string) {
    this.#digits = digits;
  }

  /** The digits that have been read. */
  get read(): string {
    return this.#digits.slice(0, this.#position);
  }

  number(max: number = Number.MAX_SAFE_INTEGER): number {
    let number = 0;
    while (this.#position < this.#digits.length) {
      const digit = DIGITS.indexOf(this.#digits.charAt(this.#position++));
      number = number * BASE + (digit % BASE);
      if (number > max) break;
      if (digit < BASE) return number;
    }
    throw new RangeError('The digits hold no number here.');
  }

  list<Item>(readItem: () => Item): Item[] {
    const items: Item[] = [];
    for (let left = this.number(); left > 0; left--) items.push(readItem());
    return items;
  }

  text(common: string = COMMON_CHARACTERS): string {
    const codes = this.list(() => this.number(BASE + MAX_CODE_UNIT));
    return codes.map((code) => common[code] ?? String.fromCharCode(code - BASE)).join('');
  }
}
