import { createHash } from 'node:crypto';

/** Distinct made-up words that compress as badly as letters can. */
export function madeUpWords(length) {
  const letter = (byte) => String.fromCharCode(97 + (byte % 26));
  return Array.from({ length }, (_, index) =>
    [...createHash('sha1').update(String(index)).digest().subarray(0, 10)].map(letter).join(''),
  );
}
