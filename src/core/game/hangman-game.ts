import { checkChoice, checkWhole } from '../checks.js';
import { HangmanError } from '../errors.js';
import { Observable } from '../observable.js';
import { hash } from '../random.js';
import { isCharacter, MAX_ENTRY_LENGTH, tidy } from '../text.js';
import { isArray, type Word, type WordQuery, type WordSource } from '../word.js';
import { textsOf } from './guess.js';
import { pickWord } from './pick-word.js';
import { checkRules, describeRound, setUpRound, type Round } from './round.js';
import type { GameOptions, GameState, Guess, LostBy, MoveResult, Outcome, SavedGame } from './types.js';

export interface DrawOptions extends GameOptions {
  readonly query?: WordQuery;
  readonly signal?: AbortSignal;
}

/** One round, of any activity. A player's move never throws. */
export class HangmanGame extends Observable<GameState> {
  readonly #round: Round;
  readonly #guesses: Guess[] = [];
  #elapsed: () => number;
  #stoppedBy?: LostBy;

  constructor(word: string | Word, options: GameOptions = {}) {
    super();
    this.#round = setUpRound(word, options);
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
      checkWhole('version', saved.version, 1, 2);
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

  /** Tries the whole answer. In hangman, case, spaces and punctuation do not matter. */
  solve(text: string): MoveResult {
    if (!this.checkTime()) return this.#result('over');
    const round = this.#round;
    const attempt = typeof text === 'string' && text.length <= 4 * MAX_ENTRY_LENGTH ? tidy(text) : '';
    const against = (answers: readonly string[]): Outcome[] =>
      answers.map((answer) => round.activity.judge(attempt, answer, round));
    const outcomes = against([round.word.text, ...(round.word.accept ?? [])]);
    if (outcomes.includes('hit')) return this.#record('word', attempt, 'hit');
    if (!outcomes.includes('miss')) return this.#result('invalid');
    return against(textsOf(this.#guesses, 'word')).includes('hit')
      ? this.#result('repeat')
      : this.#record('word', attempt, 'miss');
  }

  /** Gives one hidden letter away, free, in all its places. The last one is never given: that is `invalid`. */
  revealLetter(): MoveResult {
    const hidden = this.#hiddenKeys;
    return this.#pressKey('reveal', hidden[hash(`${this.#round.seed} ${hidden.length}`) % hidden.length]);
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
    const { word, rules, keyboard, seed } = this.#round;
    return {
      version: 2,
      word: { ...word },
      // The keys themselves, so that a save outlives a correction to its language's alphabet.
      // A syllabic script is known by its word instead, since the same keys as an `alphabet` would reach less.
      options: { ...rules, ...(!keyboard.partsOf && { alphabet: [...keyboard.letters] }), seed },
      guesses: this.state.guesses,
      gaveUp: this.#stoppedBy === 'giving-up',
      elapsed: this.#now,
    };
  }

  /** Never before the last move, even if the clock is set back. */
  get #now(): number {
    return Math.max(this.#elapsed(), this.#guesses.at(-1)?.at ?? 0);
  }

  /** Only hangman gives letters away. */
  get #hiddenKeys(): string[] {
    const { needed, rules } = this.#round;
    return this.state.keys.flatMap(({ letter, state }) =>
      state === 'unused' && needed.includes(letter) && !rules.activity ? letter : [],
    );
  }

  #pressKey(kind: 'letter' | 'reveal', text: unknown): MoveResult {
    if (!this.checkTime()) return this.#result('over');
    const round = this.#round;
    const isAllowed = isCharacter(text) && (kind === 'letter' || this.#hiddenKeys.length > 1);
    const [outcome = 'invalid', key] = (isAllowed && round.activity.tryLetter?.(text as string, round, this.state)) || [];
    return key ? this.#record(kind, key, outcome as Guess['outcome']) : this.#result(outcome);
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
