import { checkWhole, invalidOption } from '../checks.js';
import { HangmanGame, type DrawOptions } from '../game/hangman-game.js';
import type { SavedGame } from '../game/types.js';
import { toWord, type Word, type WordSource } from '../word.js';
import { isWordList } from '../words/word-list.js';
import { dayNumber } from './daily.js';

export interface SessionOptions extends Omit<DrawOptions, 'signal'> {
  /** Play this many words, or each once. Without it there is no end. */
  readonly rounds?: number | 'all';
  /** One word for each local date. Beats `rounds`. */
  readonly daily?: boolean;
}

/** How far a fixed number of rounds has come. */
export interface Series {
  readonly total: number;
  readonly results: readonly { readonly word: Word; readonly won: boolean }[];
  /** The words to go over again, in place of the source's. */
  readonly practice?: readonly Word[];
}

export interface SavedSession {
  readonly game: SavedGame;
  readonly series?: Series;
  readonly day?: number;
}

/** One sitting at a list: decides which round comes next. */
export class Session {
  game?: HangmanGame;
  series?: Series;
  /** The day that `game` is the word of. */
  day?: number;
  readonly #source: WordSource;
  readonly #options: SessionOptions;

  constructor(source: WordSource, options: SessionOptions) {
    this.#source = source;
    this.#options = options;
    const { daily, rounds, query = {} } = options;
    if ((daily || rounds === 'all') && !isWordList(source)) {
      throw invalidOption(daily ? 'daily' : 'rounds', daily ? '' : rounds, 'left out unless the source is a WordList');
    }
    if (daily || rounds === undefined) return;
    const total = rounds === 'all' && isWordList(source) ? source.count(query) : checkWhole('rounds', rounds, 1);
    this.series = { total, results: [] };
  }

  get isFinished(): boolean {
    return !!this.series && this.series.results.length >= this.series.total;
  }

  get missed(): Word[] {
    const words = this.series?.results.flatMap(({ word, won }) => (won ? [] : word)) ?? [];
    return [...new Map(words.map((word) => [word.text, word])).values()];
  }

  /** False while the day's word is the last there is. A date that went back by one, on a journey west, is not replayed. */
  get hasNext(): boolean {
    return this.day === undefined || (this.#today !== this.day && this.#today !== this.day - 1);
  }

  async next(signal?: AbortSignal): Promise<HangmanGame> {
    if (this.game && !this.hasNext) return this.game;
    if (this.series && this.isFinished) this.series = new Session(this.#source, this.#options).series;
    const today = this.#today;
    const source = {
      locale: this.#source.locale,
      alphabet: this.#source.alphabet,
      next: (): ReturnType<WordSource['next']> => this.#draw(today, signal),
    };
    const game = await HangmanGame.from(source, { ...this.#options, signal });
    this.day = this.#options.daily ? today : undefined;
    return this.#follow(game);
  }

  /** Makes the missed words the next series. */
  practise(): void {
    this.series = { total: this.missed.length, results: [], practice: this.missed };
  }

  save(): SavedSession | undefined {
    return this.game && { game: this.game.save(), series: this.series, day: this.day };
  }

  /** Takes up a saved session, and returns its round if that should still be shown. Throws if the save is damaged. */
  resume({ game: saved, series, day }: SavedSession): HangmanGame | undefined {
    const game = HangmanGame.restore(saved, this.#options);
    const { status, guesses } = game.state;
    if (this.#options.daily) {
      const age = this.#today - Number(day);
      // Yesterday's round can be finished if it was begun.
      if (age !== 0 && age !== -1 && !(age === 1 && status === 'playing' && guesses.length)) return undefined;
      this.day = day;
    } else if (this.series && series) {
      const results = series.results.map(({ word, won }) => ({ word: toWord(word), won }));
      this.series = { total: checkWhole('total', series.total, 1), results, practice: series.practice?.map(toWord) };
    }
    return status === 'playing' || this.#options.daily || this.isFinished ? this.#follow(game) : undefined;
  }

  get #today(): number {
    return dayNumber(new Date((this.#options.now ?? Date.now)()));
  }

  #draw(today: number, signal?: AbortSignal): ReturnType<WordSource['next']> {
    const source = this.#source;
    const { daily, query = {} } = this.#options;
    const { results = [], practice } = this.series ?? {};
    const practised = practice?.[results.length];
    if (practised) return practised;
    if (!isWordList(source)) return source.next(query, signal);
    if (daily) return source.nth(today, query);
    // A list that was reloaded, or shared with an earlier series, does not know what this series has had.
    const played = new Set(results.map(({ word }) => word.text));
    let word = source.next(query);
    const hasMore = played.has(word.text) && played.size < source.count(query);
    while (hasMore && played.has(word.text)) word = source.next(query);
    return word;
  }

  #follow(game: HangmanGame): HangmanGame {
    if (game.state.status === 'playing') {
      game.subscribe(({ status }) => {
        if (status === 'playing' || game !== this.game || !this.series) return;
        this.series = { ...this.series, results: [...this.series.results, { word: game.save().word, won: status === 'won' }] };
      });
    }
    return (this.game = game);
  }
}
