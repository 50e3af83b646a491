// The letters that a Latin keyboard lacks, and how they join what is already written.
import { expandRanges } from '../../../core/game/keyboard.js';
import type { GameState } from '../../../core/game/types.js';

/** What writing needs beyond hangman's keys, which share forms and leave out marks. By the script's first key. */
const MORE: Readonly<Partial<Record<string, string>>> = {
  α: 'ς',
  א: 'ךםןףץ',
  あ: '゛゜っゃゅょぁぃぅぇぉ',
  ㄱ: 'ㄱ-ㅣ',
  अ: 'ऑा-ृेैॉो-्ँ-ः़',
  ก: 'ัำ-ู็-์ๆฯ',
};

/** The consonants that can end a Hangul syllable, in Unicode's order. */
const FINALS = 'ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ';
const KATAKANA_OFFSET = 0x60;

const moved = (letter: string, by: number): string => String.fromCharCode(letter.charCodeAt(0) + by);

/** They depend on the language alone, so they give nothing away. */
export function lettersToOffer({ keys }: GameState): string[] {
  const letters = keys.map(({ letter }) => letter);
  return [...new Set([...letters, ...expandRanges(MORE[letters[0] ?? ''] ?? '')])].filter((letter) => /[^ -~]/.test(letter));
}

/** A letter's capital, or a hiragana's katakana. */
export function shifted(letter: string, locale: string): string {
  const upper = letter.toLocaleUpperCase(locale);
  return /[ぁ-ゖ]/.test(letter) ? moved(letter, KATAKANA_OFFSET) : upper.length > letter.length ? letter : upper;
}

/** What the last character and a new letter become. Jamo build syllables, and a mark joins its letter. */
export function joined(last: string, letter: string): string {
  const isVowel = /[ㅏ-ㅣ]/.test(letter);
  if (isVowel && /[ㄱ-ㅎ]/.test(last)) return (last + letter).normalize('NFKC');
  if (/[゛゜]/.test(letter)) return (last + letter.normalize('NFKC').trim()).normalize();
  if (!/[가-힣]/.test(last)) return (last + letter).normalize();
  const final = (last.charCodeAt(0) - '가'.charCodeAt(0)) % (FINALS.length + 1);
  // A vowel takes the consonant before it into a new syllable.
  if (final && isVowel) return moved(last, -final) + joined(FINALS.charAt(final - 1), letter);
  return !final && FINALS.includes(letter) ? moved(last, FINALS.indexOf(letter) + 1) : last + letter;
}
