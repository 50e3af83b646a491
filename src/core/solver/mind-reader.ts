import { checkChoice, checkWhole, invalidOption } from '../checks.js';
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

/** The questions are kept with their answers, so a save outlives a change to the dictionary. */
export interface SavedReading {
  readonly version: 1;
  readonly length: number;
  readonly locale: string;
  readonly answers: readonly Answer[];
}

export type ReaderOptions = Pick<GameOptions, 'lives' | 'locale' | 'alphabet'>;

/** "You think of a word, I guess it": the solver asks for letters, and the player says where they stand. */
export class MindReader extends Observable<MindReaderState> {
  readonly #solver: Solver;
  readonly #length: number;
  readonly #rules: ReturnType<typeof checkRules>;
  readonly #keyboard: Keyboard;
  readonly #answers: Answer[] = [];

  constructor(solver: Solver, length: number, options: ReaderOptions = {}) {
    super();
    this.#solver = solver;
    this.#length = checkWhole('length', length, 1, MAX_ENTRY_LENGTH);
    this.#rules = checkRules(options);
    this.#keyboard = keyboardsFor(this.#rules.locale, options.alphabet)('');
    this.#update();
  }

  /** Throws if the save is damaged, or in another language. */
  static restore(solver: Solver, saved: SavedReading, options: ReaderOptions = {}): MindReader {
    checkWhole('version', saved.version, 1, 1);
    const reader = new MindReader(solver, saved.length, options);
    checkChoice('locale', saved.locale, [reader.#rules.locale]);
    for (const answer of saved.answers) {
      if (!reader.#record(answer)) throw invalidOption('answers', answer.letter, 'ones that can be given in turn');
    }
    return reader;
  }

  /** What leaving now would cost. */
  get atStake(): 'round' | undefined {
    return this.state.round.status === 'playing' && this.#answers.length ? 'round' : undefined;
  }

  save(): SavedReading {
    return { version: 1, length: this.#length, locale: this.#rules.locale, answers: [...this.#answers] };
  }

  /** Says where the letter stands, from 0; no places means "no". A place that is taken, or is not there, changes nothing. */
  answer(places: readonly number[]): void {
    this.#record({ letter: this.state.letter, places });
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

  /** False, with nothing changed, for an answer that cannot be given now. */
  #record({ letter, places }: Answer): boolean {
    const { status, keys, slots } = this.state.round;
    const canAsk = status === 'playing' && keys.some((key) => key.letter === letter && key.state === 'unused');
    if (!canAsk || places.some((place) => slots[place]?.state !== 'hidden')) return false;
    this.#answers.push({ letter, places: [...places] });
    this.#update();
    return true;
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
