// Hangman: the player finds the letters in any order.
import { isCompound } from '../text.js';
import type { ActivityRules, Board } from './activity.js';
import { judgeAnswer } from './answer.js';
import type { Keyboard } from './keyboard.js';
import { foundParts } from './syllabic.js';
import type { Guess, Key, Outcome, Slot } from './types.js';

/** A slot that is not complete, with no more than the used keys show of it. */
export function hiddenSlot(text: string, { keysOf, partsOf }: Keyboard, used: readonly string[]): Slot {
  const isBegun = partsOf && keysOf(text).some((key) => used.includes(key));
  return isBegun ? { state: 'hidden', parts: foundParts(partsOf(text), used) } : { state: 'hidden' };
}

export const textsOf = (guesses: readonly Guess[], kind: Guess['kind']): string[] =>
  guesses.flatMap((guess) => (guess.kind === kind ? guess.text : []));

export const guess: ActivityRules = {
  board({ keyboard, characters, needed, givenKeys }, guesses): Board {
    const given = [...givenKeys, ...textsOf(guesses, 'reveal')];
    const used = [...given, ...textsOf(guesses, 'letter')];
    return {
      slots: characters.map(({ text, keys }): Slot => {
        if (!keys.length) return { state: 'plain', text };
        if (keys.every((key) => given.includes(key))) return { state: 'given', text };
        return keys.every((key) => used.includes(key)) ? { state: 'found', text } : hiddenSlot(text, keyboard, used);
      }),
      keys: keyboard.letters.map((letter): Key => ({
        letter,
        state: used.includes(letter) ? (needed.includes(letter) ? 'hit' : 'miss') : 'unused',
      })),
    };
  },

  tryLetter(character, { keyboard: { keysOf, partsOf }, needed }, { keys }): [Outcome, string?] {
    const letters = partsOf && isCompound(character) ? [] : keysOf(character);
    const letter = letters.find((letter) => keys.some((key) => key.letter === letter && key.state === 'unused'));
    return letter ? [needed.includes(letter) ? 'hit' : 'miss', letter] : [letters.length ? 'repeat' : 'invalid'];
  },

  judge: (attempt, answer, { keyboard }) => judgeAnswer(attempt, answer, keyboard),
};
