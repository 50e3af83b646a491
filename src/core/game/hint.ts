import type { Word } from '../word.js';

/** A letter of a script that parts its words with spaces. */
const SPACED_LETTER = '(?![ก-๛ぁ-鿿])\\p{L}';

/** A clue with `_` where it holds the word, or another right answer. A translation that is the word itself stays. */
export function withoutWord(clue: string, { text, accept = [] }: Word): string {
  const answers = [text, ...accept].sort((one, other) => other.length - one.length);
  const forms = answers.map((answer) => answer.replace(/[$(-+./?[-^{|}]/g, '\\$&').replace(/['’]/g, "['’]"));
  // Korean joins its particles to the word.
  const pattern = `(?<!${SPACED_LETTER}\\p{M}?)(?:${forms.join('|')})(?!\\p{M}|(?![가-힣])${SPACED_LETTER})`;
  const hidden = clue.replace(new RegExp(pattern, 'giu'), '_');
  return hidden === '_' ? clue : hidden;
}
