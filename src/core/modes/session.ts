import { checkWhole, invalidOption } from '../checks.js';
import { HangmanError } from '../errors.js';
import { HangmanGame } from '../game/hangman-game.js';
import { checkRules } from '../game/round.js';
import type { GameState, Outcome } from '../game/types.js';
import { Observable } from '../observable.js';
import { newId } from '../random.js';
import { isArray, wordKey, type Word, type WordSource } from '../word.js';
import { WordPool } from '../words/word-pool.js';
import { practice, totalOf, unplayedWords } from './classic.js';
import { Clock } from './clock.js';
import { daily } from './daily.js';
import type { Deal, Mode, SessionResult } from './mode.js';
import {
  checkSeries,
  MAX_KEPT_ROUNDS,
  MAX_SAVED_ROUNDS,
  NEW_SERIES,
  playedOf,
  resultOf,
  SESSION_VERSION,
  shortened,
  type RoundLabel,
  type SavedSession,
  type SessionOptions,
} from './saved-session.js';

export type { SessionResult };

export interface SessionState {
  /** Absent before the first round, and while the next is drawn. */
  readonly round?: GameState;
  /** Of the round on show, from 1. */
  readonly number: number;
  /** Absent where the number of rounds is open. */
  readonly total?: number;
  readonly results: readonly SessionResult[];
  readonly finished: boolean;
  /** Only while the missed words are gone over again. */
  readonly practice?: true;
  /** Only once `stop` has ended the series. */
  readonly stopped?: true;
}

export interface SessionMoveResult {
  /** `over` with no round in play, and `invalid` while the players must wait. */
  readonly outcome: Outcome;
  /** The round after the move, if there is one. */
  readonly state?: GameState;
}

/** @internal Something that happened here and now. Moves and ends that come with a save are not told again. */
export type SessionEvent = { readonly id: string; readonly day?: number; readonly state: GameState } & (
  | { readonly type: 'start' }
  | { readonly type: 'move'; readonly outcome: Outcome; readonly text: string }
  | { readonly type: 'end'; readonly after: SessionState }
);

/** Everything between a round and a view: what comes next, the clock, the results, leaving and resuming. */
export class Session extends Observable<SessionState> {
  readonly source: WordSource;
  readonly mode: Mode;
  readonly owner?: string;
  /** @internal Takes up what another tab has done, just before a change here. Tells whether there was anything. */
  catchUp?: () => boolean;
  readonly #options: SavedSession['options'];
  readonly #total?: number;
  /** Then no rule looks at old results, which may be dropped. */
  readonly #isEndless: boolean;
  readonly #unplayed: (results: readonly SessionResult[]) => WordSource;
  readonly #clock: Clock;
  readonly #watchers = new Set<(event: SessionEvent) => void>();
  #series = NEW_SERIES;
  #round?: RoundLabel & { readonly game: HangmanGame };
  #drawing?: { readonly game: Promise<HangmanGame>; readonly signal?: AbortSignal };
  #endWait?: () => void;

  /** An array is played as a `WordList` of it would be, but brings none of the file readers. */
  constructor(words: WordSource | readonly (string | Word)[], { mode, now, ...options }: SessionOptions = {}) {
    super();
    checkRules(options);
    const { locale, alphabet, query, seed } = options;
    const source = isArray(words) ? new WordPool(words, { locale, alphabet }) : words;
    const isDaily = !mode && options.daily;
    this.#total = isDaily ? undefined : totalOf(source, options);
    this.source = source;
    this.mode = mode ?? (isDaily ? daily(source, query, now) : { name: this.#total === undefined ? 'free' : 'lesson' });
    this.owner = options.owner;
    this.#options = { ...options, locale: locale ?? source.locale, alphabet: alphabet ?? source.alphabet };
    this.#isEndless = (mode?.total ?? this.#total) === undefined && !(mode && ('deal' in mode || 'isOver' in mode));
    this.#unplayed = unplayedWords(source, query, seed, this.#isEndless);
    this.#clock = new Clock(now);
    this.#update();
  }

  /** Continues a saved session with the same source and mode. The time between saving and restoring does not count. */
  static restore(
    source: WordSource | readonly (string | Word)[],
    saved: SavedSession,
    { now, mode }: Pick<SessionOptions, 'now' | 'mode'> = {},
  ): Session {
    try {
      const session = new Session(source, { ...saved.options, now, mode });
      session.resume(saved);
      return session;
    } catch (cause) {
      const message = 'This save is damaged, from a newer release or of another mode. Pass its mode, or start a new session.';
      throw new HangmanError('invalid-save', message, { cause });
    }
  }

  /** The round on show. */
  get game(): HangmanGame | undefined {
    return this.#round?.game;
  }

  /** Milliseconds of play in this series. */
  get elapsed(): number {
    return Math.round(this.#clock.now());
  }

  /** Tries one letter in the round on show. */
  guess(letter: string): SessionMoveResult {
    return this.#move('guess', letter);
  }

  /** Tries the whole answer. */
  solve(text: string): SessionMoveResult {
    return this.#move('solve', text);
  }

  /** Gives one hidden letter away. */
  revealLetter(): SessionMoveResult {
    return this.#move('revealLetter', '');
  }

  /** Leaves the round on show and starts the next, or a new series after the last. A day's word stays until the next day. */
  next(signal?: AbortSignal): Promise<HangmanGame> {
    // Asking twice, as a double tap does, skips no word.
    if (this.#drawing && !this.#drawing.signal?.aborted) return this.#drawing.game;
    const hasMovedOn = this.catchUp?.() && this.#isPlaying;
    if (this.#round && (hasMovedOn || !this.hasNext)) return Promise.resolve(this.#round.game);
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
    this.catchUp?.();
    this.game?.checkTime();
    if (this.#isTouched) this.game?.giveUp();
    else if (this.#isPlaying) {
      this.#round = undefined;
      this.#update();
    }
  }

  /** Ends the series as it stands. The round on show takes no more moves or time. */
  stop(): void {
    this.catchUp?.();
    this.#series = { ...this.#series, isStopped: true };
    this.#update();
  }

  /** Stops the clock and the players' moves, until the function that it returns is called. */
  pause(): () => void {
    return this.#clock.pause();
  }

  /** Makes the missed words the next series. With none missed, it changes nothing. */
  practise(): void {
    this.catchUp?.();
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
    return {
      version: SESSION_VERSION,
      options: { ...this.#options },
      mode: this.mode.name,
      setup: this.mode.setup,
      ...shortened(this.#series, this.#limitOr(MAX_SAVED_ROUNDS)),
      round: this.#round && { ...this.#round, game: this.#round.game.save() },
      elapsed: this.elapsed,
    };
  }

  /** Takes up a save in place, and keeps this session's options. If the save is damaged or of another mode, it throws and changes nothing. */
  resume(saved: SavedSession): void {
    const { name, setup } = this.mode;
    const { round, mode = name } = saved;
    if (JSON.stringify([mode, saved.setup]) !== JSON.stringify([name, setup])) throw invalidOption('mode', mode, name);
    const series = checkSeries(saved);
    const elapsed = checkWhole('elapsed', saved.elapsed, 0);
    const checked = round && HangmanGame.restore(round.game, { now: () => 0 }).state;
    this.#series = series;
    this.#drawing = undefined;
    this.#clock.set(elapsed);
    if (round && checked && (this.#mode.isCurrent?.(Number(round.day), checked) ?? true)) {
      this.#follow(HangmanGame.restore(round.game, { now: this.#clock.now }), round);
    } else {
      this.#round = undefined;
      this.#update();
    }
  }

  /** @internal Starts a round at once, for a mode that knows what comes next. */
  start({ word, rules, reveals = 0, day }: Deal): HangmanGame {
    const game = new HangmanGame(word, { ...this.#options, ...this.#mode.rules, ...rules, now: this.#clock.now });
    for (let given = 0; given < reveals; given++) game.revealLetter();
    this.#drawing = undefined;
    this.#follow(game, { id: newId(), opening: game.state.guesses.length, day });
    return game;
  }

  /** @internal Returns the function that stops the watching. */
  watch(watcher: (event: SessionEvent) => void): () => void {
    this.#watchers.add(watcher);
    return (): void => void this.#watchers.delete(watcher);
  }

  /** @internal The round's id, which is the same in every tab and after a reload, and its day. */
  get label(): RoundLabel | undefined {
    return this.#round;
  }

  /** @internal True during a `pause`, but not while it is only the mode that has the players wait. */
  get isPaused(): boolean {
    return this.#clock.pauses > Number(!!this.#endWait);
  }

  /** @internal */
  get takesMoves(): boolean {
    return !this.#clock.pauses;
  }

  /** @internal False while the day's word is the last there is. */
  get hasNext(): boolean {
    return !this.#round || (this.#mode.hasNext?.(Number(this.#round.day)) ?? true);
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
    return [...new Map(words.map((word) => [wordKey(word), word])).values()];
  }

  get #mode(): Mode {
    return this.#series.practice ? practice(this.#series.practice, this.mode) : this.mode;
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

  #limitOr(most: number): number {
    return this.#isEndless && !this.#series.practice ? most : Infinity;
  }

  #restart(words?: readonly Word[]): void {
    this.#series = { ...NEW_SERIES, practice: words };
    this.#clock.set(0);
  }

  #move(move: 'guess' | 'solve' | 'revealLetter', text: string): SessionMoveResult {
    const id = this.#round?.id;
    this.catchUp?.();
    const round = this.#round;
    // A move that was meant for a round which another tab has replaced is dropped.
    if (!round || round.id !== id) return { outcome: 'over', state: this.state.round };
    if (!this.takesMoves)
      return { outcome: this.#isPlaying && !this.state.finished ? 'invalid' : 'over', state: this.state.round };
    const number = this.#number;
    const { outcome, state: board } = round.game[move](text);
    const state = this.#view(board, number);
    if (outcome === 'repeat' || outcome === 'invalid') this.#tell({ type: 'move', id: round.id, state, outcome, text });
    return { outcome, state };
  }

  async #draw(isWanted: () => boolean, signal?: AbortSignal): Promise<HangmanGame> {
    try {
      signal?.throwIfAborted();
      const [mode, { results }] = [this.#mode, this.state];
      const words = this.#unplayed(results);
      const dealt = await (mode.deal ? mode.deal(results, words, signal) : words.next({}, signal));
      signal?.throwIfAborted();
      const deal = dealt instanceof Object && 'word' in dealt && !('text' in dealt) ? dealt : { word: dealt as string | Word };
      // A save that was taken up meanwhile has brought its own round.
      return isWanted() ? this.start(deal) : (this.game ?? (await this.next(signal)));
    } finally {
      if (isWanted()) this.#drawing = undefined;
    }
  }

  #follow(game: HangmanGame, { id, opening, day }: RoundLabel): void {
    const isNew = id !== this.#round?.id;
    this.#round = { id, opening, day, game };
    let before = game.state;
    game.subscribe((state) => {
      const last = before;
      if (game !== this.game || state === last) return;
      // Giving up leads back here, with the move and the end together.
      if (this.#isPlaying && this.#mode.isLost?.(state, this.#number)) return game.giveUp();
      before = state;
      this.#onChange(game, { id, opening, day }, last);
    });
    const { round = game.state } = this.#update();
    if (isNew) this.#tell({ type: 'start', id, state: round });
  }

  #onChange(game: HangmanGame, { id, day }: RoundLabel, before: GameState): void {
    const hasEnded = !this.#isPlaying;
    if (hasEnded) {
      const played = [...this.#series.played, playedOf(game, this.#mode.keepsMoves)];
      this.#series = shortened({ ...this.#series, played }, this.#limitOr(MAX_KEPT_ROUNDS));
    }
    const after = this.#update();
    const { round: state = game.state } = after;
    const move = state.guesses[before.guesses.length];
    if (move) this.#tell({ type: 'move', id, state, outcome: move.outcome, text: move.text });
    if (hasEnded) this.#tell({ type: 'end', id, day, state, after });
  }

  #view(round: GameState, number: number): GameState {
    return this.#mode.view?.(round, number) ?? round;
  }

  #tell(event: SessionEvent): void {
    for (const watcher of [...this.#watchers]) watcher(event);
  }

  #update(): SessionState {
    const { game } = this;
    const mode = this.#mode;
    const number = this.#number;
    const { played, practice, isStopped } = this.#series;
    const results = played.map(resultOf);
    const total = typeof mode.total === 'function' ? mode.total(results) : (mode.total ?? this.#total);
    const isOver = results.length >= (total ?? Infinity) || (results.length > 0 && !!mode.isOver?.(results));
    if (isStopped ?? (game && this.#isPlaying && mode.isWaiting?.(game.state, number))) this.#endWait ??= this.pause();
    else {
      this.#endWait?.();
      this.#endWait = undefined;
    }
    const state: SessionState = {
      ...(game && { round: this.#view(game.state, number) }),
      number,
      ...(total !== undefined && { total }),
      results,
      finished: isStopped ?? (isOver && !this.#isPlaying),
      ...(practice && { practice: true }),
      ...(isStopped && { stopped: true }),
    };
    this.publish(state);
    return state;
  }
}
