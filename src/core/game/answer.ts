import { countLetters } from '../text.js';
import { SPELLED_OUT } from './alphabets.js';
import type { Keyboard } from './keyboard.js';

/** A text's letters, each as its key; a letter with no key stands for itself. */
export function spell(text: string, { keyOf, split }: Keyboard): string[] {
  return split(text).flatMap((character) => keyOf(character) ?? (countLetters(character) ? character.toLowerCase() : []));
}

/** As `spell`, but in a syllabic script a character keeps all its parts: other vowel signs or voicing make another word. */
function spellInFull(text: string, keyboard: Keyboard): string[] {
  const { keyOf, split, partsOf } = keyboard;
  if (!partsOf) return spell(text, keyboard);
  // Thai ำ looks the same when it is typed as ํ and า, with any tone mark before or between them.
  const joined = text.replace(/\p{Join_C}/gu, '').replace(/\u0e4d([\u0e48-\u0e4b]?)\u0e32/g, '$1\u0e33');
  return split(joined).flatMap((character) =>
    keyOf(character)
      ? partsOf(character)
          .map(({ spelling }) => spelling)
          .join('')
      : spell(character, keyboard),
  );
}

/** Compares a try at the whole word with the answer, key by key. */
export function judgeAnswer(attempt: string, answer: string, keyboard: Keyboard): 'hit' | 'miss' | 'invalid' {
  const tried = spellInFull(attempt, keyboard);
  if (!tried.length) return 'invalid';
  const right = spellInFull(answer, keyboard);
  // A letter with no key is on show and may be hard to type, so it can be spelled out (cœur, coeur) or left out.
  const typeable = (fill: (letter: string) => string): string =>
    right.map((letter) => (keyboard.keyOf(letter) ? letter : fill(letter))).join('');
  const spellings = [right.join(''), typeable((letter) => SPELLED_OUT[letter] ?? letter), typeable(() => '')];
  // In capitals ß is written SS, even where it has a key.
  if (spellings.some((spelling) => [spelling, spelling.replaceAll('ß', 'ss')].includes(tried.join('')))) return 'hit';
  const couldBeRight = tried.length === right.length && tried.every((letter) => keyboard.keyOf(letter) ?? right.includes(letter));
  return couldBeRight ? 'miss' : 'invalid';
}
