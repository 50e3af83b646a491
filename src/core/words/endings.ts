// The endings that textbooks write after a word, as in "acteur/-trice", and the words that they stand for.

/** These take the place of the word's own ending, from their first letter on: "heur|eux" and "euse". */
const WHOLE = /^(euse|tri[cz]e?|ive|i?ère|ète|i?enne|onne|[eo]lle|ette|che|e?aux|ess?a|[aio]na|ora)$/;
const SHORT = /^([aeo]s?|i|in|innen|[lnstv]e|rice)$/;

/** What a short ending drops from a word, with a plus sign between the two: "alt|o+a" and "sporti|f+ve". */
const DROPPED = /(?:x(?=\+[cs])|f(?=\+ve)|eur(?=\+rice)|r(?=\+se$)|c(?=\+que)|o(?=\+e$)|[aeo]s?(?=\+(?:[ao]s?|i)$))?\+/;

const unaccent = (text: string): string => text.replace(/[à-ú]/g, (letter) => letter.normalize('NFD').charAt(0));

/** Whether letters with no hyphen before them are an ending, unlike those of "km/h", "il/elle" or "out/in". */
export const isEnding = (word: string, letters: string): boolean =>
  /\p{L}{3}|un/u.test(word) && (WHOLE.test(letters) || SHORT.test(letters)) && !(letters === 'in' && /^\p{Ll}/u.test(word));

export function withEnding(word: string, ending: string): string {
  const start = WHOLE.test(ending) ? unaccent(word).lastIndexOf(unaccent(ending).charAt(0)) : 0;
  if (start > 0 && start >= word.length - 4) return word.slice(0, start) + ending;
  // Spanish needs no accent once a syllable follows: "inglés" and "inglesa".
  return `${word}+${ending}`.replace(DROPPED, '').replace(/[áéíó][ns](?=(as?|es)$)/, unaccent);
}
