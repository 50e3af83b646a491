import { invalidOption } from '../checks.js';
import { hash } from '../random.js';
import { countLetters } from '../text.js';
import { toWord, type Word } from '../word.js';
import type { DrawOptions } from './hangman-game.js';
import { noMatch } from './query.js';

/** Any word of an array that fits the query. The checks and the shuffle of a `WordList` would add a tenth to the size of `HangmanGame`. */
export function pickWord(words: readonly (string | Word)[], { query = {}, seed = Math.random() }: DrawOptions): Word {
  const { minLength = 0, maxLength = Infinity, category, difficulty } = query;
  if (difficulty) throw invalidOption('difficulty', difficulty, 'used with a WordList');
  const fitting = words.map(toWord).filter((word) => {
    const length = countLetters(word.text);
    return (
      /^[^\ufffd]+$/.test(word.text) &&
      length >= minLength &&
      length <= maxLength &&
      (!category || word.category?.toLowerCase() === category.toLowerCase())
    );
  });
  const word = fitting[hash(`${seed}`) % fitting.length];
  if (!word) throw noMatch(query);
  return word;
}
