// Seeded orders are promised across releases, so this arithmetic must never change.

export type Seed = number | string;

/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

export function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  return scramble(value);
}

/** `randomUUID` is missing on plain http pages, which schools still have. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** `7` and `'7'` are the same seed, since an attribute is always a string. */
export function createRandom(seed: Seed = Math.random()): Random {
  let counter = hash(String(seed));
  return (bound: number): number => {
    counter = (counter + 0x9e3779b9) | 0;
    return Math.floor((scramble(counter) / 2 ** 32) * bound);
  };
}
