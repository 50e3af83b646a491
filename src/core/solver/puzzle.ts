import { keyboardOf, type Keyboard } from '../game/keyboard.js';
import type { GameState } from '../game/types.js';
import type { Lexicon } from './lexicon.js';

export const HIDDEN = -1;

/** How the lexicon's symbols lie on one keyboard. Keys are numbered as in the state; a symbol with no key gets a number above those. */
export interface Projection {
  readonly id: string;
  readonly keyboard: Keyboard;
  readonly keyCount: number;
  readonly keyOfSymbol: Int32Array;
  readonly symbolsOfKey: readonly (readonly number[])[];
  readonly keyOfText: (text: string) => number;
}

/** A state, in numbers. */
export interface Puzzle {
  readonly projection: Projection;
  /** A key for each slot, or `HIDDEN`. */
  readonly slots: readonly number[];
  /** By key: 1 if it is unused. */
  readonly open: readonly number[];
}

export const keyboardId = ({ locale, keys }: GameState): string => `${locale} ${keys.map(({ letter }) => letter).join('')}`;

export function project(lexicon: Lexicon, state: GameState): Projection {
  const letters = state.keys.map(({ letter }) => letter);
  const keyboard = keyboardOf(state);
  const numbers = new Map(letters.map((letter, key) => [letter, key]));
  const keyOfText = (text: string): number => {
    const name = keyboard.keyOf(text) ?? text.toLowerCase();
    if (!numbers.has(name)) numbers.set(name, numbers.size);
    return numbers.get(name) ?? 0;
  };
  const keyOfSymbol = Int32Array.from(lexicon.characters, keyOfText);
  const symbolsOfKey = Array.from(numbers, (): number[] => []);
  keyOfSymbol.forEach((key, symbol) => symbolsOfKey[key]?.push(symbol));
  return { id: keyboardId(state), keyboard, keyCount: letters.length, keyOfSymbol, symbolsOfKey, keyOfText };
}

/** Whether every word that fits `puzzle` also fits `earlier`, as after a further move in the same round. */
export function follows(puzzle: Puzzle, earlier: Puzzle): boolean {
  return (
    puzzle.projection === earlier.projection &&
    puzzle.slots.length === earlier.slots.length &&
    puzzle.slots.every(
      (key, position) => key === earlier.slots[position] || (earlier.slots[position] === HIDDEN && earlier.open[key]),
    ) &&
    puzzle.open.every((isOpen, key) => !isOpen || earlier.open[key])
  );
}

export function toPuzzle(projection: Projection, { slots, keys }: GameState): Puzzle {
  const open = projection.symbolsOfKey.map((_, key) => Number(keys[key]?.state === 'unused'));
  return { projection, open, slots: slots.map(({ text }) => (text === undefined ? HIDDEN : projection.keyOfText(text))) };
}
