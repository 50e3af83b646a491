/** A script whose characters are built from smaller letters and marks. Its keys are a row of `ALPHABETS`. */
export interface SyllabicScript {
  readonly pattern: RegExp;
  /** Each item is a form with no key of its own, then what it is spelled with. */
  readonly forms: string;
  /** A character's parts, as a keyboard types them. By default its letter and its marks. */
  readonly takeApart?: (character: string) => string[];
}

/** Hangul's letters in the order of Unicode's three runs of joining jamo, each run with its first code. */
const JAMO_RUNS = [
  [0x1100, 'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ'],
  [0x1161, 'ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ'],
  [0x11a8, 'ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ'],
] as const;

const KATAKANA_OFFSET = 0x60;

/** A syllable's first consonant, its vowel and its last consonant, if it has one. */
function toJamo(character: string): string[] {
  return Array.from(
    character.normalize('NFD'),
    (part) => JAMO_RUNS.map(([first, letters]) => letters[part.charCodeAt(0) - first]).find(Boolean) ?? part,
  );
}

function toHiragana(character: string): string[] {
  const fullWidth = character.normalize('NFKD');
  return Array.from(fullWidth.replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_OFFSET)));
}

export const SYLLABIC_SCRIPTS: readonly SyllabicScript[] = [
  {
    pattern: /\p{sc=Hang}/gu,
    forms:
      'ㄲㄱㄱ ㄸㄷㄷ ㅃㅂㅂ ㅆㅅㅅ ㅉㅈㅈ ㄳㄱㅅ ㄵㄴㅈ ㄶㄴㅎ ㄺㄹㄱ ㄻㄹㅁ ㄼㄹㅂ ㄽㄹㅅ ㄾㄹㅌ ㄿㄹㅍ ㅀㄹㅎ ㅄㅂㅅ ' +
      'ㅐㅏㅣ ㅒㅑㅣ ㅔㅓㅣ ㅖㅕㅣ ㅘㅗㅏ ㅙㅗㅏㅣ ㅚㅗㅣ ㅝㅜㅓ ㅞㅜㅓㅣ ㅟㅜㅣ ㅢㅡㅣ',
    takeApart: toJamo,
  },
  {
    pattern: /[ぁ-ゖァ-ヺーｦ-ﾝ]/gu,
    forms: 'ぁあ ぃい ぅう ぇえ ぉお ゕか ゖけ っつ ゃや ゅゆ ょよ ゎわ ゐい ゑえ',
    takeApart: toHiragana,
  },
  // Everyday spelling drops the nukta, and writes a dot for the candrabindu.
  { pattern: /\p{sc=Deva}/gu, forms: 'ॲअ ऑआ ॠऋ ऍए ऎए ऒओ ळल \u093c \u0901\u0902' },
  { pattern: /\p{sc=Thai}/gu, forms: 'ๅา' },
];

/** One part of a character, such as the vowel of a syllable. */
export interface Part {
  readonly text: string;
  /** In letters that have keys, and marks. */
  readonly spelling: string;
}

export function partsIn({ forms, takeApart }: SyllabicScript): (character: string) => Part[] {
  const spellings = new Map(forms.split(' ').map((item) => [item[0], item.slice(1)]));
  return (character: string): Part[] =>
    (takeApart?.(character) ?? Array.from(character.normalize('NFD'))).map((text) => ({
      text,
      spelling: spellings.get(text) ?? text,
    }));
}

/** What the used keys show of each place of a Hangul syllable. All three are there, so that none tells of a last consonant. */
export function foundParts(parts: readonly Part[], used: readonly string[]): string[] {
  return [0, 1, 2].map((place) => {
    const { text = '', spelling = '' } = parts[place] ?? {};
    const found = Array.from(spelling)
      .filter((letter) => used.includes(letter))
      .join('');
    return found === spelling ? text : found;
  });
}
