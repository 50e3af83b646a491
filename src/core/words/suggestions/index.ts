// Other ways to read a file, guessed from how it looks. No reader imports this folder.
import { HangmanError } from '../../errors.js';
import type { ListInput } from '../decode.js';
import { most, wordCount } from '../readers/sample.js';
import type { ReadingOptions } from '../reading.js';
import type { ParseOptions } from '../word-pool.js';
import { openExcerpt, type Look } from './excerpt.js';
import { guessColumns } from './columns.js';
import { guessFirstLines, guessLayouts } from './lines.js';

const MAX_SUGGESTIONS = 4;

const guessShapes = (look: Look): ReadingOptions[] => [...guessLayouts(look), ...guessColumns(look)];

/**
 * Up to four other readings of a file, best first, and none where there is no doubt. Each plays other words or hints than
 * the rest. To take one, pass it on: `WordList.parse(input, { ...options, ...suggestion })`.
 */
export function suggestReadings(input: ListInput, options: ParseOptions = {}): ParseOptions[] {
  let lookWith: (choice: ReadingOptions) => Look;
  let plain: Look;
  try {
    lookWith = openExcerpt(input, options);
    plain = lookWith({});
  } catch (error) {
    // `WordList.parse` says what is wrong with a file that cannot be opened.
    if (error instanceof HangmanError) return [];
    throw error;
  }
  const refine = (choice: ReadingOptions, guess: (look: Look) => ReadingOptions[]): ReadingOptions[] =>
    guess(lookWith(choice)).map((more) => ({ ...more, ...choice }));
  const { likely, possible } = guessFirstLines(plain);
  const belowTitle = likely.flatMap((choice) => [...refine(choice, guessShapes).slice(0, 1), choice]);
  // Of an odd number of lines that alternate, the first is the title.
  const isOutOfStep = ({ format }: ReadingOptions): boolean =>
    format === 'alternating' && belowTitle[0]?.format === format && plain.lines.length % 2 === 1;
  const layouts = guessLayouts(plain).filter((choice) => !isOutOfStep(choice));
  const hasShorterHints = (choice: ReadingOptions): boolean =>
    most(lookWith(choice).words, ({ text, hint = text }) => wordCount(hint) < wordCount(text));
  const candidates = [
    ...belowTitle,
    ...layouts,
    ...guessColumns(plain),
    ...layouts.filter(hasShorterHints).flatMap((choice) => refine(choice, guessColumns)),
    ...possible,
  ];
  const seen = new Set([JSON.stringify(plain.words), '[]']);
  const suggestions: ParseOptions[] = [];
  for (const choice of candidates) {
    if (suggestions.length === MAX_SUGGESTIONS) break;
    const played = JSON.stringify(lookWith(choice).words);
    if (!seen.has(played)) suggestions.push(choice);
    seen.add(played);
  }
  return suggestions;
}
