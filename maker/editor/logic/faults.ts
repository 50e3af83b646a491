import type { Word } from 'hangman-elements';
import { MAX_WORD_LENGTH, type Game } from '../../game.js';
import { playableRows } from '../../rules.js';

export type Fault = 'garbled' | 'duplicate' | 'too-long' | 'han' | 'unplayable';

const GARBLED = [
  // A byte that could not be read, and control characters.
  /[\ufffd\u0080-\u009f]/,
  // UTF-8 read as Western text: "Ã©" for "é", "Ð¼" for "м", "â€™" for an apostrophe.
  /[ÂÃÄÅÎÏÐÑØÙ][¡-ª¬-º¼-¿€‚ƒ„†‡ˆ‰Œ•˜™œŸ]|(?:×[^\s\w]){2}|\p{Ll}[ÃÄÅ][\u00a0«»‹›‘’“”–—…ŠšŽž]|â€|ï¿½|ðŸ|á[º»][^ -~]/u,
  // UTF-8 read as Cyrillic text: "РєРѕС‚" for "кот".
  /(?:[РС][ЂЃЉ-Џђѓєѕіїј-џ°±µ¶·№»‚„†‡€‰]){2}/,
];

export const isGarbled = ({ text, hint, category, note, accept = [] }: Word): boolean =>
  GARBLED.some((pattern) => pattern.test([text, hint, category, note, ...accept].join(' ')));

/** The first Chinese characters or kanji in a text, which have no keys. */
export const hanIn = (text: string): string | undefined => /\p{sc=Han}{1,10}/u.exec(text)?.[0];

function whyUnplayable({ text }: Word): Fault {
  if (text.length > MAX_WORD_LENGTH) return 'too-long';
  return hanIn(text) ? 'han' : 'unplayable';
}

export interface Verdict {
  readonly playable: number;
  /** By key, in the rows' order. A row that is still blank has none. */
  readonly faults: ReadonlyMap<number, Fault>;
}

export function judge(game: Game): Verdict {
  const playable = playableRows(game);
  const playedKeys = new Set(playable.map(({ key }) => key));
  const folded = ({ text }: Word): string =>
    text
      .replace(/[\s\p{Cf}]/gu, '')
      .normalize('NFKC')
      .toLocaleLowerCase(game.wordsLang);
  const playedTexts = new Set(playable.length < game.words.length ? playable.map(folded) : []);
  const faults = new Map<number, Fault>();
  for (const row of game.words) {
    const isBlank = !row.text.trim() && !row.hint && !row.note && !row.accept;
    if (isGarbled(row)) faults.set(row.key, 'garbled');
    else if (!playedKeys.has(row.key) && !isBlank)
      faults.set(row.key, playedTexts.has(folded(row)) ? 'duplicate' : whyUnplayable(row));
  }
  return { playable: playable.length, faults };
}
