// The bullets and numbers before a list's entries.
import { LEADING_LINES, share } from './sample.js';

/** Word's bullets are copied as characters of its symbol fonts, which are private ones. */
export const BULLET = /^ *(?:[-*+–—>→]\s+|[•·‣⁃∙■-◦★☆☐-☒✓❖➔-➿\uf000-\uf0ff]\s*)(?:\[[ x]\]\s*)?/;
/** "1.", "(2)", "3 -" or "④"; "a)", "b." or "iv."; Word's "o"; a dash or star with no space after it; a check box. */
export const NUMBER =
  /^ *(?:[(#[]?\p{Nd}{1,9}(?:[.):\]．）、]+(?!\d)| [-–] )|[①-⑳]|o\t|[a-zA-Z]\)|(?:[a-z]|[ivx]{2,5})\. |[-*](?=\p{L}(?!.*\*))|\[[ x]\])\s*/u;
const BARE_NUMBER = /^ *#?(\d+) +/;
const CAPITAL_LETTER = /^ *([A-Z])\. +/;

/** "21 Grams" and "J. Austen" are names, so such marks count only where they run on from the start: 1, 2, 3 or A, B, C. */
function countsUp(texts: readonly string[], pattern: RegExp, valueOf: (mark: string) => number): boolean {
  const values = texts.slice(0, LEADING_LINES).flatMap((text) => pattern.exec(text)?.slice(1).map(valueOf) ?? []);
  const runsOn = values.every((value, index) => value <= 1 || !index || value === (values[index - 1] ?? 0) + 1);
  return (
    runsOn && values.length > (values[0] === 1 && values[1] === 2 ? 1 : 3) && new Set(values).size > 1 && isOnHalf(texts, pattern)
  );
}

const isOnHalf = (texts: readonly string[], pattern: RegExp): boolean => share(texts, (text) => pattern.test(text)) >= 0.5;

/** The mark that at least half of the lines start with, so that "1. FC Köln" stays whole among other names. */
export function findBullet(texts: readonly string[]): RegExp | undefined {
  // Most lists have too few lines that could be numbered to need that slow pattern.
  if (!isOnHalf(texts, /^(?![a-zA-Z]{2})|\. /)) return undefined;
  const any = new RegExp(`${BULLET.source}|${NUMBER.source}`, 'u');
  const marked = texts.filter((text) => any.test(text));
  if (isOnHalf(texts, any) && (marked.length > 1 || !/^\d{2}/.test(marked[0] ?? ''))) return any;
  if (countsUp(texts, BARE_NUMBER, Number)) return BARE_NUMBER;
  const initials = texts.filter((text) => CAPITAL_LETTER.test(text));
  return initials.length > 2 && countsUp(texts, CAPITAL_LETTER, (letter) => parseInt(letter, 36) - 9)
    ? CAPITAL_LETTER
    : undefined;
}
