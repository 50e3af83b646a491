import { checkChoice, checkWhole } from '../checks.js';
import { HangmanError } from '../errors.js';
import { Observable } from '../observable.js';
import { hash, type Seed } from '../random.js';
import { isCharacter, isCompound, tidy } from '../text.js';
import { isArray, type Word, type WordQuery, type WordSource } from '../word.js';
import { pickWord } from './pick-word.js';
import { judgeAnswer } from './answer.js';
import { checkRules, describeRound, setUpRound, type Round } from './round.js';
import type { GameOptions, GameState, Guess, Key, LostBy, MoveResult, Outcome, SavedGame } from './types.js';

export interface DrawOptions extends GameOptions {
  readonly query?: WordQuery;
  readonly signal?: AbortSignal;
}

/** One round of hangman. A player's move never throws. */
export class HangmanGame extends Observable<GameState> {
  readonly #round: Round;
  readonly #seed: Seed;
  readonly #guesses: Guess[] = [];
  #elapsed: () => number;
  #stoppedBy?: LostBy;

  constructor(word: string | Word, options: GameOptions = {}) {
    super();
    this.#round = setUpRound(word, options);
    this.#seed = options.seed ?? Math.random();
    this.#elapsed = stopwatch(0, options.now);
    this.#update();
  }

  /** Starts a round with the source's next word, and its locale and alphabet unless `options` has its own. An array gives any word. */
  static async from(words: WordSource | readonly (string | Word)[], options: DrawOptions = {}): Promise<HangmanGame> {
    const source: WordSource = isArray(words) ? { next: (): Word => pickWord(words, options) } : words;
    const { query, signal, locale = source.locale, alphabet = source.alphabet } = options;
    // Checked first, so that a wrong option does not use up a word.
    checkRules(options);
    signal?.throwIfAborted();
    const word = await source.next(query, signal);
    signal?.throwIfAborted();
    return new HangmanGame(word, { ...options, locale, alphabet });
  }

  /** Continues a saved round. The time between saving and restoring does not count. */
  static restore(saved: SavedGame, options: Pick<GameOptions, 'now'> = {}): HangmanGame {
    try {
      checkWhole('version', saved.version, 1, 1);
      const game = new HangmanGame(saved.word, saved.options);
      for (const { kind, text, outcome, at } of saved.guesses) {
        game.#elapsed = stopwatch(at, () => 0);
        const replayed = kind === 'word' ? game.solve(text) : game.#pressKey(kind, text);
        checkChoice('kind', kind, ['letter', 'word', 'reveal']);
        checkChoice('outcome', replayed.outcome, [outcome]);
      }
      if (saved.gaveUp) game.giveUp();
      game.#elapsed = stopwatch(saved.elapsed, options.now);
      game.checkTime();
      return game;
    } catch (cause) {
      throw new HangmanError('invalid-save', 'This save is damaged or from a newer release. Start a new round.', { cause });
    }
  }

  /** Tries one letter. A compound jamo, such as ㅐ, tries the first of its keys that is unused. */
  guess(letter: string): MoveResult {
    return this.#pressKey('letter', letter);
  }

  /** Tries the whole answer. Case, spaces and punctuation do not matter. */
  solve(text: string): MoveResult {
    if (!this.checkTime()) return this.#result('over');
    const { word, keyboard } = this.#round;
    const outcome = typeof text === 'string' ? judgeAnswer(text, word.text, keyboard) : 'invalid';
    if (outcome === 'invalid') return this.#result(outcome);
    const tried = this.#guesses.some((guess) => guess.kind === 'word' && judgeAnswer(text, guess.text, keyboard) === 'hit');
    return tried ? this.#result('repeat') : this.#record('word', tidy(text), outcome);
  }

  /** Gives one hidden letter away, free, in all its places. The last one is never given: that is `invalid`. */
  revealLetter(): MoveResult {
    const hidden = this.#hiddenKeys;
    return this.#pressKey('reveal', hidden[hash(`${this.#seed} ${hidden.length}`) % hidden.length]);
  }

  /** Loses the round. */
  giveUp(): void {
    if (this.checkTime()) this.#stop('giving-up');
  }

  /** Gives the seconds left: `Infinity` with no time limit, and 0 once the round is over. A round with none left is lost now. */
  checkTime(): number {
    if (this.state.status !== 'playing') return 0;
    const left = (this.#round.rules.timeLimit ?? Infinity) - this.#now / 1000;
    if (left > 0) return left;
    this.#stop('time');
    return 0;
  }

  /** A JSON-safe copy for `restore`. It holds the answer. */
  save(): SavedGame {
    const { word, rules, keyboard } = this.#round;
    return {
      version: 1,
      word: { ...word },
      // The keys themselves, so that a save outlives a correction to its language's alphabet.
      // A syllabic script is known by its word instead, since the same keys as an `alphabet` would reach less.
      options: { ...rules, ...(!keyboard.partsOf && { alphabet: [...keyboard.letters] }), seed: this.#seed },
      guesses: this.state.guesses,
      gaveUp: this.#stoppedBy === 'giving-up',
      elapsed: this.#now,
    };
  }

  /** Never before the last move, even if the clock is set back. */
  get #now(): number {
    return Math.max(this.#elapsed(), this.#guesses.at(-1)?.at ?? 0);
  }

  get #hiddenKeys(): string[] {
    return this.state.keys.flatMap(({ letter, state }) =>
      state === 'unused' && this.#round.needed.includes(letter) ? letter : [],
    );
  }

  #keysFor(character: string): Key[] {
    const { keysOf, partsOf } = this.#round.keyboard;
    const letters = partsOf && isCompound(character) ? [] : keysOf(character);
    return letters.flatMap((letter) => this.state.keys.filter((key) => key.letter === letter));
  }

  #pressKey(kind: 'letter' | 'reveal', text: unknown): MoveResult {
    if (!this.checkTime()) return this.#result('over');
    const keys = isCharacter(text) ? this.#keysFor(text as string) : [];
    const key = keys.find(({ state }) => state === 'unused') ?? keys[0];
    const hidden = this.#hiddenKeys;
    if (!key || (kind === 'reveal' && hidden.length < 2)) return this.#result('invalid');
    if (key.state !== 'unused') return this.#result('repeat');
    return this.#record(kind, key.letter, hidden.includes(key.letter) ? 'hit' : 'miss');
  }

  #record(kind: Guess['kind'], text: string, outcome: Guess['outcome']): MoveResult {
    // The clock may have ticked past the limit since it was checked, and such a move would not replay.
    const lastMoment = Math.ceil((this.#round.rules.timeLimit ?? Infinity) * 1000) - 1;
    this.#guesses.push({ kind, text, outcome, at: Math.min(this.#now, lastMoment) });
    this.#update();
    return this.#result(outcome);
  }

  #stop(cause: LostBy): void {
    const stoppedAt = this.#now;
    this.#elapsed = (): number => stoppedAt;
    this.#stoppedBy = cause;
    this.#update();
  }

  #result(outcome: Outcome): MoveResult {
    return { outcome, state: this.state };
  }

  #update(): void {
    this.publish(describeRound(this.#round, this.#guesses, this.#stoppedBy));
  }
}

function stopwatch(elapsed: number, now: () => number = Date.now): () => number {
  const start = now() - checkWhole('elapsed', elapsed, 0);
  return (): number => Math.round(now() - start);
}
