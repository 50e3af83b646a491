// Outside a text field a browser switches the input method off, so Korean and Japanese keyboards send Latin letters.
import { fire } from '../shared/events.js';
import type { Extra, Stage } from './extra.js';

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

/** Turns a Latin letter into the jamo on its key, or letters in romaji into their kana. */
export class LatinKeys implements Extra {
  readonly #stage: Stage;
  /** Consonants that wait for their vowel. */
  #begun = '';

  constructor(stage: Stage) {
    this.#stage = stage;
    stage.host.addEventListener('hangman-key', (event) => this.#translate(event), { capture: true });
  }

  onStep(): void {
    this.#begun = '';
  }

  #translate(event: HTMLElementEventMap['hangman-key']): void {
    const typed = event.detail.letter.toLowerCase();
    const letter = /^[a-z-]$/.test(typed) ? this.#letterFor(typed) : undefined;
    if (letter === undefined) return;
    event.stopImmediatePropagation();
    if (letter) fire(this.#stage.host, 'hangman-key', { letter });
  }

  /** Empty while a kana is incomplete, and `undefined` for a key that stands for nothing. */
  #letterFor(typed: string): string | undefined {
    const firstKey = this.#stage.state()?.keys[0]?.letter;
    if (firstKey === 'あ') return this.#kanaFor(typed);
    // A learner with another keyboard would type "a" for ㅏ, and lose a life to ㅁ.
    const hasKoreanKeys = navigator.languages.some((language) => language.startsWith('ko'));
    return firstKey === 'ㄱ' && hasKoreanKeys ? JAMO[typed.charCodeAt(0) - 'a'.charCodeAt(0)] : undefined;
  }

  #kanaFor(typed: string): string | undefined {
    const spelling = [this.#begun + typed, typed].find(startsKana);
    const kana = spelling && ROMAJI.get(spelling);
    this.#begun = kana ? '' : (spelling ?? '');
    return spelling && (kana ?? '');
  }
}
