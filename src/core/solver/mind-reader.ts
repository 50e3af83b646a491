import { checkWhole } from '../checks.js';
import { keyboardsFor, type Keyboard } from '../game/keyboard.js';
import { checkRules } from '../game/round.js';
import type { GameOptions, GameState, Key, Slot } from '../game/types.js';
import { Observable } from '../observable.js';
import { countLetters, MAX_ENTRY_LENGTH, tidy } from '../text.js';
import type { Solver } from './solver.js';
import { buildsSyllables } from './syllables.js';

export interface MindReaderState {
  /** From the computer's side: `won` means that it found the word. */
  readonly round: GameState;
  /** The letter that it asks about; empty once the round is over. */
  readonly letter: string;
  /** No word that it knows fits the answers, so one of them may be wrong. */
  readonly doubts: boolean;
}

/** `letter` is one whose answer the word contradicts. */
export type Verdict =
  { readonly fault?: undefined } | { readonly fault: 'length' } | { readonly fault: 'letter'; readonly letter: string };

interface Answer {
  readonly letter: string;
  readonly places: readonly number[];
}

/** "You think of a word, I guess it": the solver asks for letters, and the player says where they stand. */
export class MindReader extends Observable<MindReaderState> {
  readonly #solver: Solver;
  readonly #length: number;
  readonly #rules: ReturnType<typeof checkRules>;
  readonly #keyboard: Keyboard;
  readonly #answers: Answer[] = [];

  constructor(solver: Solver, length: number, options: Pick<GameOptions, 'lives' | 'locale' | 'alphabet'> = {}) {
    super();
    this.#solver = solver;
    this.#length = checkWhole('length', length, 1, MAX_ENTRY_LENGTH);
    this.#rules = checkRules(options);
    this.#keyboard = keyboardsFor(this.#rules.locale, options.alphabet)('');
    this.#update();
  }

  /** Says where the letter stands, from 0; no places means "no". A place that is taken, or is not there, changes nothing. */
  answer(places: readonly number[]): void {
    const { round, letter } = this.state;
    if (!letter || places.some((place) => round.slots[place]?.state !== 'hidden')) return;
    this.#answers.push({ letter, places: [...places] });
    this.#update();
  }

  undo(): void {
    if (this.#answers.pop()) this.#update();
  }

  /** Holds the player's word against every answer that they gave. */
  check(word: string): Verdict {
    const { split, keyOf, keysOf } = this.#keyboard;
    const characters = split(tidy(word.slice(0, 4 * MAX_ENTRY_LENGTH))).filter((text) => keyOf(text) ?? countLetters(text));
    if (characters.length !== this.#length) return { fault: 'length' };
    const wrong = this.#answers.find(({ letter, places }) =>
      characters.some((text, place) => keysOf(text).includes(letter) !== places.includes(place)),
    );
    return wrong ? { fault: 'letter', letter: wrong.letter } : {};
  }

  /** Answers never show that a Hangul syllable is complete, so the word is named once no word that fits has a jamo left to ask. */
  #withSyllables(round: GameState): GameState {
    if (!round.slots.every(({ parts }) => parts)) return round;
    const words = this.#solver.candidates(round, Infinity);
    const isAsked = (key: string): boolean => this.#answers.some(({ letter }) => letter === key);
    const [pattern] = words;
    if (!pattern || !words.every((word) => this.#keyboard.keysOf(word).every(isAsked))) return round;
    return { ...round, status: 'won', pattern, slots: Array.from(pattern, (text) => ({ state: 'found', text })) };
  }

  #update(): void {
    const { lives: maxLives, locale } = this.#rules;
    const guesses = this.#answers.map(
      ({ letter, places }) => ({ kind: 'letter', text: letter, outcome: places.length ? 'hit' : 'miss', at: 0 }) as const,
    );
    const slots = Array.from({ length: this.#length }, (_, place): Slot => {
      const parts = this.#answers.flatMap(({ letter, places }) => (places.includes(place) ? letter : []));
      const [text] = parts;
      if (text && buildsSyllables(this.#keyboard)) return { state: 'hidden', parts };
      return text ? { state: 'found', text } : { state: 'hidden' };
    });
    const keys = this.#keyboard.letters.map((letter): Key => ({
      letter,
      state: guesses.find(({ text }) => text === letter)?.outcome ?? 'unused',
    }));
    const lives = maxLives - guesses.filter(({ outcome }) => outcome === 'miss').length;
    const pattern = slots.map(({ text }) => text ?? '_').join('');
    const status = slots.every(({ text }) => text) ? 'won' : lives && guesses.length < keys.length ? 'playing' : 'lost';
    const round = this.#withSyllables({ status, slots, pattern, lives, maxLives, keys, guesses, costs: 'misses', locale });
    this.publish({ round, letter: this.#solver.suggest(round), doubts: !this.#solver.candidates(round, 1).length });
  }
}
