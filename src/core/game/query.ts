import { checkChoice, checkWhole, invalidOption } from '../checks.js';
import { HangmanError } from '../errors.js';
import { tidy } from '../text.js';
import type { Card } from './card.js';
import { DIFFICULTIES, type Difficulty, type WordQuery } from '../word.js';

/** A checked query. Two that mean the same have the same `key`. */
export interface Filter {
  readonly key: string;
  readonly minLength: number;
  readonly matches: (card: Card) => boolean;
}

export function toFilter(query: WordQuery, grade: (card: Card) => Difficulty): Filter {
  const minLength = checkWhole('minLength', query.minLength ?? 0, 0);
  const { maxLength = Infinity } = query;
  if (maxLength !== Infinity) checkWhole('maxLength', maxLength, minLength);
  const difficulty = checkChoice('difficulty', query.difficulty, DIFFICULTIES);
  const given: unknown = query.category ?? '';
  if (typeof given !== 'string') throw invalidOption('category', given, 'text');
  const category = tidy(given).toLowerCase();
  return {
    key: [minLength, maxLength, difficulty, category].join(),
    minLength,
    matches: (card: Card): boolean =>
      card.length >= minLength &&
      card.length <= maxLength &&
      (!category || card.word.category?.toLowerCase() === category) &&
      (!difficulty || grade(card) === difficulty),
  };
}

export function noMatch(query: WordQuery): HangmanError {
  return new HangmanError('no-match', `No word in the list matches ${JSON.stringify(query)}. Widen the query.`);
}
