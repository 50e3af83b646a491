// Outside a text field a browser switches the input method off, so Korean and Japanese keyboards send Latin letters.
import { fire } from '../shared/events.js';
import type { Extra, Stage, Step } from './extra.js';

/** The jamo printed on the keys a to z of the standard two-set keyboard. */
const JAMO = 'ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋ';

const VOWELS = 'aiueo';
/** The kana for each vowel, by the consonants that are typed before it. A voiced kana has the key of its plain one. */
const KANA: Readonly<Record<string, string>> = {
  '': 'あいうえお',
  'k g': 'かきくけこ',
  's z': 'さしすせそ',
  'sh j': 'ししししし',
  't d': 'たちつてと',
  ch: 'ちちちちち',
  ts: 'つつつつつ',
  n: 'なにぬねの',
  'h b p': 'はひふへほ',
  f: 'ふふふふふ',
  m: 'まみむめも',
  y: 'やいゆえよ',
  r: 'らりるれろ',
  w: 'わいうえを',
};

const ROMAJI = new Map([
  ['nn', 'ん'],
  ["n'", 'ん'],
  ['-', 'ー'],
]);
for (const [starts, row] of Object.entries(KANA)) {
  for (const start of starts.split(' ')) {
    for (const [index, vowel] of Array.from(VOWELS).entries()) {
      ROMAJI.set(start + vowel, row.charAt(index));
      // One move takes one key, so "kya" tries き.
      if (start) ROMAJI.set(`${start}y${vowel}`, row.charAt(VOWELS.indexOf('i')));
    }
  }
}

const startsKana = (typed: string): boolean => [...ROMAJI.keys()].some((spelling) => spelling.startsWith(typed));

/** The letters that a key completes, and the consonants that still wait. Empty for a key that stands for nothing. */
type Reading = [letters?: string, begun?: string];

function readRomaji(begun: string, typed: string): Reading {
  const spelling = [begun + typed, typed].find(startsKana);
  const kana = ROMAJI.get(spelling ?? '');
  // An n that the next key does not go on from is ん.
  const before = begun === 'n' && spelling === typed ? 'ん' : '';
  return spelling ? [before + (kana ?? ''), kana ? '' : spelling] : [];
}

function read(begun: string, typed: string, firstKey: string | undefined): Reading {
  if (firstKey === 'あ') return readRomaji(begun, typed);
  // A learner with another keyboard would type "a" for ㅏ, and lose a life to ㅁ.
  const hasKoreanKeys = navigator.languages.some((language) => language.startsWith('ko'));
  return firstKey === 'ㄱ' && hasKoreanKeys ? [JAMO[typed.charCodeAt(0) - 'a'.charCodeAt(0)]] : [];
}

/** Turns a Latin letter into the jamo on its key, or letters in romaji into their kana. */
export class LatinKeys implements Extra {
  readonly #stage: Stage;
  /** Consonants that wait for their vowel. */
  #begun = '';

  constructor(stage: Stage) {
    this.#stage = stage;
    stage.host.addEventListener('hangman-key', (event) => this.#translate(event), { capture: true });
  }

  onStep(step: Step): void {
    if (step === 'start') this.#begun = '';
  }

  #translate(event: HTMLElementEventMap['hangman-key']): void {
    const { host, state } = this.#stage;
    const typed = event.detail.letter.toLowerCase();
    const [letters, begun] = /^[a-z'-]$/.test(typed) ? read(this.#begun, typed, state()?.keys[0]?.letter) : [];
    if (letters !== undefined) event.stopImmediatePropagation();
    for (const letter of letters ?? '') fire(host, 'hangman-key', { letter });
    this.#begun = begun ?? '';
  }
}
