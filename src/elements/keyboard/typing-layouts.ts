import { languageOf } from '../../core/text.js';

/**
 * Rows by language, each from its leftmost key. Letters that lie outside the three rows (ß, ё, ґ, ذ) join the last,
 * to save a row. Catalan, Estonian and Albanian are named since their extra letters would draw the wrong layout.
 */
const LAYOUTS: Readonly<Record<string, string>> = {
  'en es it pt nl pl ca et': 'qwertyuiop asdfghjklñ zxcvbnm',
  fr: 'azertyuiop qsdfghjklm wxcvbn',
  'de cs sq': 'qwertzuiopü asdfghjklöä yxcvbnmß',
  sv: 'qwertyuiopå asdfghjklöä zxcvbnm',
  tr: 'qwertyuıopğü asdfghjklşi zxcvbnmöç',
  ru: 'йцукенгшщзхъ фывапролджэ ячсмитьбюё',
  uk: 'йцукенгшщзхї фівапролджє ячсмитьбюґ',
  el: 'ςερτυθιοπ ασδφγηξκλ ζχψωβνμ',
  he: 'קראטוןםפ שדגכעיחלךף זסבהנמצתץ',
  ar: 'ضصثقفغعهخحجد شسيبلاتنمكط ذئءؤرىةوزظ',
  ko: 'ㅂㅈㄷㄱㅅㅛㅕㅑ ㅁㄴㅇㄹㅎㅗㅓㅏㅣ ㅋㅌㅊㅍㅠㅜㅡ',
};

/** The most keys that fit across 320 px. */
const ROW = 12;

/** Arranges a round's keys as they are typed. Rows run from left to right in every script. */
export function typingRows(letters: readonly string[], locale: string): string[][] {
  const language = languageOf(locale);
  const keys = new Set(letters);
  let rows: string[][] = [];
  let best = 0;
  for (const [languages, layout] of Object.entries(LAYOUTS)) {
    const kept = layout.split(' ').map((row) => row.split('').filter((letter) => keys.has(letter)));
    // Counting double, the language's own layout wins within its script, but not on a stray letter.
    const score = kept.flat().length * (languages.split(' ').includes(language) ? 2 : 1);
    if (score > best) [rows, best] = [kept, score];
  }
  for (const letter of rows.flat()) keys.delete(letter);
  const rest = [...keys];
  while (rest.length) rows.push(rest.splice(0, ROW));
  return rows.filter((row) => row.length);
}
