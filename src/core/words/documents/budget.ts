import { HangmanError } from '../../errors.js';
import { checkSize } from '../size-limit.js';

const MAX_CELLS = 2 ** 22;

export function tooMany(limit: number, things: string): HangmanError {
  return new HangmanError('too-large', `The file has more than ${limit} ${things}. Save its words as CSV.`, {
    subject: `${limit} ${things}`,
  });
}

/** A few bytes can stand for gigabytes, by compression or by repeats, so all that a file grows to is counted first. */
export class Budget {
  #bytes = 0;
  #cells = 0;
  #characters = 0;

  constructor(private readonly maxBytes?: number) {}

  inflate(bytes: number): void {
    checkSize((this.#bytes += bytes), this.maxBytes);
  }

  fill(cells: number, characters: number = 0): void {
    if ((this.#cells += cells) > MAX_CELLS) throw tooMany(MAX_CELLS, 'cells');
    checkSize((this.#characters += characters), this.maxBytes);
  }
}
