import { checkLocale, invalidOption } from '../checks.js';
import { HangmanError } from '../errors.js';
import type { DrawOptions } from './hangman-game.js';
import { keyboardsFor } from './keyboard.js';
import { createRandom } from '../random.js';
import { toWord, type Word } from '../word.js';
import { distinct, withoutGarbledClues, wordChecker } from './card.js';
import { noMatch, toFilter } from './query.js';

/**
 * One word of an array, without the shuffle and the warnings of a `WordList`, which would add half to the size of `HangmanGame`.
 * For a seed it is the first word of such a list, unless the array is so large that the list probes it.
 */
export function pickWord(words: readonly (string | Word)[], { query = {}, seed, locale = 'en', alphabet }: DrawOptions): Word {
  const language = checkLocale(locale);
  const check = wordChecker(language, alphabet, keyboardsFor(language, alphabet));
  const playable = words.map((word) => check(withoutGarbledClues(toWord(word)))).filter((card) => typeof card === 'object');
  if (!playable.length) throw new HangmanError('empty-list', 'The list has no word to guess. Give a word, or an alphabet.');
  const { matches } = toFilter(query, () => {
    throw invalidOption('difficulty', query.difficulty, 'left out unless the source is a WordList');
  });
  const cards = distinct(playable.filter(matches));
  const card = cards[createRandom(seed)(cards.length)];
  if (!card) throw noMatch(query);
  return card.word;
}
