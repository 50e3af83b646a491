// Korean, where one slot needs several keys, and so the rest of the solver's reasoning does not hold.
import type { Keyboard } from '../game/keyboard.js';
import type { GameState } from '../game/types.js';
import type { Lexicon } from './lexicon.js';

/** Whether a slot may need several of these keys. */
export function buildsSyllables({ keysOf }: Keyboard): boolean {
  return keysOf('가').length > 1;
}

/** The words whose syllables hold just the found jamo of each slot, as their offsets on the group. */
export function findBySyllable(lexicon: Lexicon, { keysOf }: Keyboard, { slots, keys }: GameState): number[] {
  const used = keys.flatMap(({ letter, state }) => (state === 'unused' ? [] : letter));
  const usedIn = (text: string): string => used.filter((key) => keysOf(text).includes(key)).join('');
  const usedBySymbol = lexicon.characters.map((character) => (keysOf(character).length ? usedIn(character) : undefined));
  const tests = slots.map(({ text, parts = [] }): ((symbol: number) => boolean) => {
    const [shown, found] = [lexicon.symbolOf(text?.toLowerCase() ?? ''), usedIn(parts.join(''))];
    return (symbol) => (text ? symbol === shown : usedBySymbol[symbol] === found);
  });
  const { symbols = [], count = 0 } = lexicon.withLength(slots.length) ?? {};
  const starts = Array.from({ length: count }, (_, index) => index * slots.length);
  return starts.filter((start) => tests.every((fits, place) => fits(symbols[start + place] ?? 0)));
}

/** For each key, how many of the words hold it. Its share of all the list's syllables settles a tie. */
export function scoreJamo(lexicon: Lexicon, { keysOf, letters }: Keyboard, words: readonly string[]): number[] {
  const holders = (texts: readonly string[], key: string): number =>
    texts.filter((text) => Array.from(text).some((character) => keysOf(character).includes(key))).length;
  return letters.map((key) => holders(words, key) + holders(lexicon.characters, key) / lexicon.characters.length);
}
