import { checkWhole } from '../checks.js';
import { spell } from '../game/answer.js';
import { keyboardsFor, type Keyboard } from '../game/keyboard.js';
import { checkRules } from '../game/round.js';
import type { GameOptions, GameState, Key, Slot } from '../game/types.js';
import { Observable } from '../observable.js';
import { MAX_ENTRY_LENGTH, tidy } from '../text.js';
import type { Solver } from './solver.js';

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
    const keys = spell(tidy(word.slice(0, 4 * MAX_ENTRY_LENGTH)), this.#keyboard);
    if (keys.length !== this.#length) return { fault: 'length' };
    const wrong = this.#answers.find(({ letter, places }) =>
      keys.some((key, place) => (key === letter) !== places.includes(place)),
    );
    return wrong ? { fault: 'letter', letter: wrong.letter } : {};
  }

  #update(): void {
    const { lives: maxLives, locale } = this.#rules;
    const guesses = this.#answers.map(
      ({ letter, places }) => ({ kind: 'letter', text: letter, outcome: places.length ? 'hit' : 'miss', at: 0 }) as const,
    );
    const slots = Array.from({ length: this.#length }, (_, place): Slot => {
      const text = this.#answers.find(({ places }) => places.includes(place))?.letter;
      return text ? { state: 'found', text } : { state: 'hidden' };
    });
    const keys = this.#keyboard.letters.map((letter): Key => ({
      letter,
      state: guesses.find(({ text }) => text === letter)?.outcome ?? 'unused',
    }));
    const lives = maxLives - guesses.filter(({ outcome }) => outcome === 'miss').length;
    const pattern = slots.map(({ text }) => text ?? '_').join('');
    const status = slots.every(({ text }) => text) ? 'won' : lives && guesses.length < keys.length ? 'playing' : 'lost';
    const round: GameState = { status, slots, pattern, lives, maxLives, keys, guesses, costs: 'misses', locale };
    this.publish({ round, letter: this.#solver.suggest(round), doubts: !this.#solver.candidates(round, 1).length });
  }
}
