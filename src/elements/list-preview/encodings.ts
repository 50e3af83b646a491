import { decode } from '../../core/words/decode.js';

/** Western, Central European, Cyrillic, Greek, Turkish, Hebrew, Arabic and Baltic; then those of Mac, Unix and Asia. */
const ENCODINGS = [
  ...[1252, 1250, 1251, 1253, 1254, 1255, 1256, 1257].map((page) => `windows-${page}`),
  ...['macintosh', 'iso-8859-2', 'koi8-r', 'shift_jis', 'euc-kr', 'gbk', 'big5', 'windows-874'],
];

const WORDS_TRIED = 200;
const WORDS_SHOWN = 2;
const SAMPLE_LENGTH = 24;
/** No smaller byte is part of a letter in any of the encodings. */
const FIRST_LETTER_BYTE = 0x40;
const FIRST_FOREIGN_BYTE = 0x80;
const BROKEN = /[\ufffd\p{Cc}\p{Co}]/u;
const OTHER_SCRIPT = /(?!\p{sc=Latn})[\p{L}\p{M}\p{Nd}]/u;

/** Such as "niρo". A real list may have a few of these, but not only these. */
const mixesScripts = (word: string): boolean => /[a-z]/i.test(word) && OTHER_SCRIPT.test(word);

export interface EncodingOffer {
  readonly encoding: string;
  readonly sample: string;
}

/** The first words that are not plain ASCII. */
function foreignWords(bytes: Uint8Array): Uint8Array[] {
  const words: Uint8Array[] = [];
  for (let start = 0, end = 0; end <= bytes.length && words.length < WORDS_TRIED; end++) {
    if ((bytes[end] ?? 0) >= FIRST_LETTER_BYTE) continue;
    const word = bytes.subarray(start, end);
    if (word.some((byte) => byte >= FIRST_FOREIGN_BYTE)) words.push(word);
    start = end + 1;
  }
  return words;
}

/** Each encoding that reads the bytes whole and in a way of its own, shown by the words on which encodings differ most. */
export function offerEncodings(bytes: Uint8Array): EncodingOffer[] {
  // A workbook, or UTF-16: neither has an encoding to choose.
  if (bytes.includes(0)) return [];
  const readings = foreignWords(bytes).map((word) => ENCODINGS.map((encoding) => decode(word, encoding)));
  readings.sort((one, other) => new Set(other).size - new Set(one).size);
  const offers = new Map<string, EncodingOffer>();
  ENCODINGS.forEach((encoding, index) => {
    const words = [...new Set(readings.map((reading) => reading[index] ?? ''))];
    const shown = words.slice(0, WORDS_SHOWN).map((word) => word.slice(0, SAMPLE_LENGTH));
    const sample = shown.join(', ');
    const isBroken = BROKEN.test(words.join()) || words.every(mixesScripts);
    if (!isBroken && !offers.has(sample)) offers.set(sample, { encoding, sample });
  });
  return [...offers.values()];
}
