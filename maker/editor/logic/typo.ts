// Tells a corrected word from another word.

/** Shorter words that differ in one letter are mostly two words, such as "cat" and "car" or "horse" and "house". */
const MIN_LETTERS_FOR_ANY_SLIP = 6;

/** A word without its capitals, accents, spaces and punctuation. */
export const bare = (text: string): string =>
  text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|[^\p{L}\p{M}\p{N}]/gu, '');

/**
 * Whether two `bare` words differ by one slip at most: two neighbours swapped, a letter doubled,
 * or, in a long word, one letter after the first added, dropped or changed.
 */
export function isTypoFix(one: string, other: string): boolean {
  if (one === other) return !!one;
  const [short, long] = one.length < other.length ? [one, other] : [other, one];
  let at = 0;
  while (short[at] === long[at]) at++;
  const isAnySlip = at > 0 && long.length >= MIN_LETTERS_FOR_ANY_SLIP;
  if (short.slice(at) === long.slice(at + 1)) return isAnySlip || long[at] === long[at - 1];
  if (short.length !== long.length) return false;
  if (short.slice(at + 1) === long.slice(at + 1)) return isAnySlip;
  return short[at] === long[at + 1] && short[at + 1] === long[at] && short.slice(at + 2) === long.slice(at + 2);
}

/** A word, and it without each letter. Two words that are one slip apart share one of these, which spares comparing every pair. */
export const shortenings = (word: string): string[] => [
  word,
  ...Array.from({ length: word.length }, (_, at) => word.slice(0, at) + word.slice(at + 1)),
];
