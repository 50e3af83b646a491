// Tiles: the player places the word's own shuffled letters, from the first to the last.
import { hash } from '../random.js';
import type { ActivityRules, Board } from './activity.js';
import type { Round } from './round.js';
import { isLetter, spell } from './spell.js';
import type { Guess, Key, Outcome, Slot } from './types.js';

const lettersOf = ({ characters }: Round): string[] => characters.filter(isLetter).map(({ text }) => text);

const countPlaced = (guesses: readonly Guess[]): number => guesses.filter(({ outcome }) => outcome === 'hit').length;

function shuffled(letters: readonly string[], seed: string): string[] {
  const tiles = letters
    .map((letter, index) => ({ letter, order: hash(`${index} ${seed}`) }))
    .sort((one, other) => one.order - other.order)
    .map(({ letter }) => letter);
  return tiles.join().toLowerCase() === letters.join().toLowerCase() ? [...tiles.slice(1), ...tiles.slice(0, 1)] : tiles;
}

export const tiles: ActivityRules = {
  board(round, guesses): Board {
    const letters = lettersOf(round);
    const placed = letters.slice(0, countPlaced(guesses));
    let left = placed.length;
    return {
      slots: round.characters.map((character): Slot => {
        const { text } = character;
        if (!isLetter(character)) return { state: 'plain', text };
        return left-- > 0 ? { state: 'found', text } : { state: 'hidden' };
      }),
      keys: shuffled(letters, `${round.seed} ${round.word.text}`).map((letter): Key => {
        const index = placed.indexOf(letter);
        if (index >= 0) placed.splice(index, 1);
        return { letter, state: index < 0 ? 'unused' : 'hit' };
      }),
    };
  },

  tryLetter(character, round, { guesses }): [Outcome, string?] {
    const { keyOf } = round.keyboard;
    const lower = (text: string): string => text.toLocaleLowerCase(round.rules.locale);
    const left = lettersOf(round).slice(countPlaced(guesses));
    // A typed letter takes the tile that is most like it, so "e" can place "é" where no "e" is left.
    const tile =
      left.find((letter) => lower(letter) === lower(character)) ??
      left.find((letter) => (keyOf(letter) ?? letter) === keyOf(character));
    if (!tile) return ['invalid'];
    if (tile === left[0]) return ['hit', tile];
    // A double tap costs one life, not two.
    const last = guesses.at(-1);
    return last?.outcome === 'miss' && last.text === tile ? ['repeat'] : ['miss', tile];
  },

  judge: spell.judge,
};
