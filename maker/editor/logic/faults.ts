import type { Word } from 'hangman-elements';
import type { Game } from '../../game.js';
import { playableRows } from '../../rules.js';

export type Fault = 'garbled' | 'duplicate' | 'unplayable';

const GARBLED = [
  // A byte that could not be read, and control characters.
  /[\ufffd\u0080-\u009f]/,
  // UTF-8 read as Western text: "Ã©" for "é", "Ð¼" for "м", "â€™" for an apostrophe.
  /[ÂÃÄÅÎÏÐÑØÙ][¡-ª¬-º¼-¿€‚ƒ„†‡ˆ‰Œ•˜™œŸ]|(?:×[^\s\w]){2}|\p{Ll}[ÃÄÅ][\u00a0«»‹›‘’“”–—…ŠšŽž]|â€|ï¿½|ðŸ|á[º»][^ -~]/u,
  // UTF-8 read as Cyrillic text: "РєРѕС‚" for "кот".
  /(?:[РС][ЂЃЉ-Џђѓєѕіїј-џ°±µ¶·№»‚„†‡€‰]){2}/,
];

export const isGarbled = ({ text, hint, category }: Word): boolean =>
  GARBLED.some((pattern) => pattern.test([text, hint, category].join(' ')));

export interface Verdict {
  readonly playable: number;
  /** By key, in the rows' order. A row that is still blank has none. */
  readonly faults: ReadonlyMap<number, Fault>;
}

export function judge(game: Game): Verdict {
  const playable = playableRows(game);
  const playedKeys = new Set(playable.map(({ key }) => key));
  const folded = ({ text }: Word): string => text.replace(/\s+/g, ' ').trim().normalize().toLocaleLowerCase(game.wordsLang);
  const playedTexts = new Set(playable.length < game.words.length ? playable.map(folded) : []);
  const faults = new Map<number, Fault>();
  for (const row of game.words) {
    const isBlank = !row.text.trim() && !row.hint;
    if (isGarbled(row)) faults.set(row.key, 'garbled');
    else if (!playedKeys.has(row.key) && !isBlank) faults.set(row.key, playedTexts.has(folded(row)) ? 'duplicate' : 'unplayable');
  }
  return { playable: playable.length, faults };
}
