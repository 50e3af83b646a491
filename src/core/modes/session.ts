import { checkWhole } from '../checks.js';
import { HangmanError } from '../errors.js';
import { HangmanGame } from '../game/hangman-game.js';
import { checkRules } from '../game/round.js';
import type { GameState, Outcome } from '../game/types.js';
import { Observable } from '../observable.js';
import { newId } from '../random.js';
import { wholeSeconds } from '../scores/score.js';
import { isArray, type Word, type WordSource } from '../word.js';
import { WordPool } from '../words/word-pool.js';
import { freePlay, lesson, practice } from './classic.js';
import { Clock } from './clock.js';
import { daily } from './daily.js';
import type { Deal, Played, Policy } from './policy.js';
import {
  checkSeries,
  MAX_KEPT_ROUNDS,
  MAX_SAVED_ROUNDS,
  NEW_SERIES,
  shortened,
  type RoundLabel,
  type SavedSession,
  type SessionOptions,
} from './saved-session.js';

export interface SessionResult {
  readonly text: string;
  readonly won: boolean;
  readonly misses: number;
  readonly seconds: number;
}

export interface SessionState {
  /** Absent before the first round, and while the next is drawn. */
  readonly round?: GameState;
  /** Of the round on show, from 1. */
  readonly number: number;
  /** Absent where there is no end. */
  readonly total?: number;
  readonly results: readonly SessionResult[];
  readonly finished: boolean;
}

/** @internal Something that happened here and now. Moves and ends that come with a save are not told again. */
export type SessionEvent = { readonly id: string; readonly day?: number; readonly state: GameState } & (
  | { readonly type: 'start' }
  | { readonly type: 'move'; readonly outcome: Outcome; readonly text: string }
  | { readonly type: 'end'; readonly after: SessionState }
);

function policyFor(source: WordSource, options: SessionOptions): Policy {
  const { rounds, query, seed, now } = options;
  if (options.daily) return daily(source, query, now);
  return rounds === undefined ? freePlay(source, query, seed) : lesson(source, rounds, query, seed);
}

const resultOf = ({ word, ...figures }: Played): SessionResult => ({ text: word.text, ...figures });

/** Everything between a round and a view: what comes next, the clock, the results, leaving and resuming. */
export class Session extends Observable<SessionState> {
  readonly #options: SessionOptions;
  readonly #mode: Policy;
  readonly #clock: Clock;
  readonly #watchers = new Set<(event: SessionEvent) => void>();
  #series = NEW_SERIES;
  #round?: RoundLabel & { readonly game: HangmanGame };
  #drawing?: { readonly game: Promise<HangmanGame>; readonly signal?: AbortSignal };

  /** An array is played as a `WordList` of it would be, but brings none of the file readers. */
  constructor(source: WordSource | readonly (string | Word)[], options?: SessionOptions);
  /** @internal */
  constructor(source: WordSource, options: SessionOptions, mode: Policy);
  constructor(words: WordSource | readonly (string | Word)[], options: SessionOptions = {}, mode?: Policy) {
    super();
    checkRules(options);
    const source = isArray(words) ? new WordPool(words, { locale: options.locale, alphabet: options.alphabet }) : words;
    this.#options = { ...options, locale: options.locale ?? source.locale, alphabet: options.alphabet ?? source.alphabet };
    this.#mode = mode ?? policyFor(source, options);
    this.#clock = new Clock(options.now);
    this.#update();
  }

  /** Continues a saved session with the same source. The time between saving and restoring does not count. */
  static restore(
    source: WordSource | readonly (string | Word)[],
    saved: SavedSession,
    options: Pick<SessionOptions, 'now'> = {},
  ): Session {
    try {
      const session = new Session(source, { ...saved.options, now: options.now });
      session.resume(saved);
      return session;
    } catch (cause) {
      throw new HangmanError('invalid-save', 'This save is damaged or from a newer release. Start a new session.', { cause });
    }
  }

  /** The round on show. */
  get game(): HangmanGame | undefined {
    return this.#round?.game;
  }

  /** Leaves the round on show and starts the next, or a new series after the last. A day's word stays until the next day. */
  next(signal?: AbortSignal): Promise<HangmanGame> {
    // Asking twice, as a double tap does, skips no word.
    if (this.#drawing && !this.#drawing.signal?.aborted) return this.#drawing.game;
    if (this.#round && !this.hasNext) return Promise.resolve(this.#round.game);
    // A tick later, so that a listener which asks again meanwhile finds this drawing.
    const game: Promise<HangmanGame> = Promise.resolve().then(() => this.#draw(() => this.#drawing?.game === game, signal));
    this.#drawing = { game, signal };
    this.leave();
    if (this.state.finished) this.#restart();
    this.#round = undefined;
    this.#update();
    return game;
  }

  /** Leaves on purpose. A round with a move in it is lost; an untouched one does not count. */
  leave(): void {
    this.game?.checkTime();
    if (this.#isTouched) this.game?.giveUp();
    else if (this.#isPlaying) {
      this.#round = undefined;
      this.#update();
    }
  }

  /** Makes the missed words the next series. With none missed, it changes nothing. */
  practise(): void {
    if (!this.missed.length) return;
    this.leave();
    this.#restart(this.missed);
    this.#round = undefined;
    this.#update();
  }

  /** A JSON-safe copy for `restore`. It holds the answer. */
  save(): SavedSession {
    // A round whose time is up must be among the results, since it is restored as lost.
    this.game?.checkTime();
    const options = { ...this.#options };
    delete options.now;
    return {
      version: 1,
      options,
      ...(this.#policy.total ? this.#series : shortened(this.#series, MAX_SAVED_ROUNDS)),
      round: this.#round && { ...this.#round, game: this.#round.game.save() },
      elapsed: Math.round(this.#clock.now()),
      setup: this.#mode.setup,
    };
  }

  /** @internal Takes up a save in place. If the save is damaged it throws, and changes nothing. */
  resume(saved: SavedSession): void {
    const series = checkSeries(saved);
    const elapsed = checkWhole('elapsed', saved.elapsed, 0);
    const { round } = saved;
    const checked = round && HangmanGame.restore(round.game, { now: () => 0 }).state;
    this.#series = series;
    this.#drawing = undefined;
    this.#clock.set(elapsed);
    if (round && checked && (this.#policy.keeps?.(Number(round.day), checked) ?? true)) {
      this.#follow(HangmanGame.restore(round.game, { now: this.#clock.now }), round);
    } else {
      this.#round = undefined;
      this.#update();
    }
  }

  /** @internal Starts a round at once, for a mode that knows what comes next. */
  start({ word, rules, reveals = 0, day }: Deal): HangmanGame {
    const game = new HangmanGame(word, { ...this.#options, ...rules, now: this.#clock.now });
    for (let given = 0; given < reveals; given++) game.revealLetter();
    this.#drawing = undefined;
    this.#follow(game, { id: newId(), opening: game.state.guesses.length, day });
    return game;
  }

  /** @internal A player's move. Unlike one made on `game`, it waits for its turn, and a repeat or an invalid one is told too. */
  play(move: 'guess' | 'solve' | 'revealLetter', text: string = ''): void {
    const round = this.#round;
    if (!round || !this.takesMoves) return;
    const { outcome, state } = round.game[move](text);
    if (outcome === 'repeat' || outcome === 'invalid')
      this.#tell({ type: 'move', id: round.id, state: this.#view(state), outcome, text });
  }

  /** @internal Stops the clock and the players' moves, until the function that it returns is called. */
  pause(): () => void {
    return this.#clock.pause();
  }

  /** @internal Returns the function that stops the watching. */
  watch(watcher: (event: SessionEvent) => void): () => void {
    this.#watchers.add(watcher);
    return (): void => void this.#watchers.delete(watcher);
  }

  /** @internal */
  get mode(): Policy['name'] {
    return this.#mode.name;
  }

  /** @internal The round's id, which is the same in every tab and after a reload, and its day. */
  get label(): RoundLabel | undefined {
    return this.#round;
  }

  /** @internal The time of play in this series. */
  get seconds(): number {
    return wholeSeconds(this.#clock.now() / 1000);
  }

  /** @internal */
  get isPractice(): boolean {
    return !!this.#series.practice;
  }

  /** @internal */
  get isPaused(): boolean {
    return this.#clock.isPaused;
  }

  /** @internal False during a pause, and while it is not a player's turn. */
  get takesMoves(): boolean {
    return !this.isPaused && !this.#policy.isLocked?.();
  }

  /** @internal False while the day's word is the last there is. */
  get hasNext(): boolean {
    return !this.#round || (this.#policy.hasNext?.(Number(this.#round.day)) ?? true);
  }

  /** @internal What leaving now would cost, so that a view can ask first. */
  get atStake(): 'series' | 'round' | undefined {
    const { total, results, finished } = this.state;
    if (total && results.length && !finished) return 'series';
    return this.#isTouched ? 'round' : undefined;
  }

  /** @internal Each word that was lost in this series, once. */
  get missed(): Word[] {
    const words = this.#series.played.filter(({ won }) => !won).map(({ word }) => word);
    return [...new Map(words.map((word) => [word.text, word])).values()];
  }

  get #policy(): Policy {
    return this.#series.practice ? practice(this.#series.practice) : this.#mode;
  }

  get #isPlaying(): boolean {
    return this.game?.state.status === 'playing';
  }

  get #isTouched(): boolean {
    return !!this.#round && this.#isPlaying && this.#round.game.state.guesses.length > this.#round.opening;
  }

  get #number(): number {
    return this.#series.earlier + this.#series.played.length + Number(this.#isPlaying);
  }

  #restart(words?: readonly Word[]): void {
    this.#series = { ...NEW_SERIES, practice: words };
    this.#clock.set(0);
  }

  async #draw(isWanted: () => boolean, signal?: AbortSignal): Promise<HangmanGame> {
    try {
      signal?.throwIfAborted();
      const deal = await this.#policy.deal(this.#series.played, signal);
      signal?.throwIfAborted();
      // A save that was taken up meanwhile has brought its own round.
      return isWanted() ? this.start(deal) : (this.game ?? (await this.next(signal)));
    } finally {
      if (isWanted()) this.#drawing = undefined;
    }
  }

  #follow(game: HangmanGame, { id, opening, day }: RoundLabel): void {
    const isNew = id !== this.#round?.id;
    this.#round = { id, opening, day, game };
    this.#policy.follow?.(game, this.#number);
    let before = game.state;
    game.subscribe((state) => {
      const last = before;
      before = state;
      if (game === this.game && state !== last) this.#onChange(game, { id, opening, day }, last);
    });
    this.#update();
    if (isNew) this.#tell({ type: 'start', id, state: this.#view(game.state) });
  }

  #onChange(game: HangmanGame, { id, day }: RoundLabel, before: GameState): void {
    const state = this.#view(game.state);
    const move = state.guesses[before.guesses.length];
    const hasEnded = state.status !== 'playing';
    if (hasEnded) this.#count(outcomeOf(game));
    const after = this.#update();
    if (move) this.#tell({ type: 'move', id, state, outcome: move.outcome, text: move.text });
    if (hasEnded) this.#tell({ type: 'end', id, day, state, after });
  }

  #count(result: Played): void {
    const series = { ...this.#series, played: [...this.#series.played, result] };
    this.#series = this.#policy.total ? series : shortened(series, MAX_KEPT_ROUNDS);
  }

  #view(round: GameState): GameState {
    return this.#policy.view?.(round) ?? round;
  }

  #tell(event: SessionEvent): void {
    for (const watcher of [...this.#watchers]) watcher(event);
  }

  #update(): SessionState {
    const policy = this.#policy;
    const { played } = this.#series;
    const last = played.at(-1);
    const isOver = played.length >= (policy.total ?? Infinity) || (!!last && !!policy.stopsAfter?.(last));
    const state = {
      ...(this.game && { round: this.#view(this.game.state) }),
      number: this.#number,
      ...(policy.total !== undefined && { total: policy.total }),
      results: played.map(resultOf),
      finished: isOver && !this.#isPlaying,
    };
    this.publish(state);
    return state;
  }
}

function outcomeOf(game: HangmanGame): Played {
  const { word, guesses, elapsed, options } = game.save();
  const misses = guesses.filter(({ outcome }) => outcome === 'miss').length;
  return {
    word,
    won: game.state.status === 'won',
    misses,
    seconds: wholeSeconds(Math.min(elapsed / 1000, options.timeLimit ?? Infinity)),
  };
}
