// Spelling: the player writes the whole word. Each miss opens more of it.
import { countLetters } from '../text.js';
import type { ActivityRules, Board } from './activity.js';
import { textsOf } from './guess.js';
import type { Round } from './round.js';
import type { Slot } from './types.js';

/** Unlike hangman, spelling and tiles also ask for a letter that has no key. */
export const isLetter = ({ text, keys }: Round['characters'][number]): boolean => !!(keys.length || countLetters(text));

/** A text's characters, without the differences that are no slip: the shape of a mark, a space before "?", a final stop. */
function written(text: string, { keyboard: { split, keyOf, partsOf }, rules }: Round): string[] {
  const plain = text
    .replace(/[‘’ʼ´`]/g, "'")
    .normalize('NFKC')
    .replace(/[“”„]/g, '"')
    .replace(/\p{Pd}/gu, '-')
    .replace(/ (?=[!?,:;])|\p{Join_C}| ?[.。।]$/gu, '');
  const typed = split(plain);
  // Lowered as a whole, since a Greek sigma depends on its place.
  return split(plain.toLocaleLowerCase(rules.locale)).map((lower, index) => {
    const letter = rules.accents === 'loose' && !partsOf ? (keyOf(lower) ?? lower) : lower;
    return rules.capitals === 'strict' && lower !== typed[index] ? `^${letter}` : letter;
  });
}

export const spell: ActivityRules = {
  board(round, guesses): Board {
    const { characters, keyboard } = round;
    const compared = (text: string): string => written(text, round).join('');
    const right = characters.map(({ text }) => compared(text));
    const tries = textsOf(guesses, 'word').map((text) => keyboard.split(text).map(compared));
    // A letter is right in its own place, or in an ending that is right as a whole.
    const isRight = (index: number): boolean =>
      tries.some((tried) => tried[index] === right[index] || tried.join('').endsWith(right.slice(index).join('')));
    const wrong = characters.flatMap((character, index) => (isLetter(character) && !isRight(index) ? index : []));
    // A slip of a mark or an extra letter leaves every letter right. One must stay hidden, or the board would hold the answer.
    const hidden = wrong.length
      ? wrong
      : [Math.min(right.length - 1, right.findIndex((letter, index) => letter !== tries[0]?.[index]) >>> 0)];
    // From the second miss on, each gives a letter, but never the last.
    const given = hidden.slice(0, Math.max(0, Math.min(tries.length, hidden.length) - 1));
    return {
      hidesLength: !tries.length,
      slots: characters.map((character, index): Slot => {
        const { text } = character;
        if (given.includes(index)) return { state: 'given', text };
        return hidden.includes(index) ? { state: 'hidden' } : { state: isLetter(character) ? 'found' : 'plain', text };
      }),
      keys: keyboard.letters.map((letter) => ({ letter, state: 'unused' })),
    };
  },

  judge(attempt, answer, round) {
    const [tried, right] = [written(attempt, round).join(''), written(answer, round).join('')];
    // A phone makes the first letter a capital.
    return !tried ? 'invalid' : tried === right || tried === `^${right}` ? 'hit' : 'miss';
  },
};
