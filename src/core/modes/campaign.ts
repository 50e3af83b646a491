import { checkChoice, invalidOption } from '../checks.js';
import { HangmanError } from '../errors.js';
import { HangmanGame } from '../game/hangman-game.js';
import { MAX_LIVES } from '../game/round.js';
import type { GameOptions, Status } from '../game/types.js';
import { Observable } from '../observable.js';
import { wholeSeconds } from '../scores/score.js';
import { countLetters } from '../text.js';
import { toWord, type Word, type WordSource } from '../word.js';
import { checkCampaign, type CampaignData, type Perk } from './campaign-data.js';
import { WASTELAND } from './wasteland.js';

export interface CampaignOptions extends Pick<GameOptions, 'locale' | 'alphabet' | 'seed' | 'now'> {
  /** The name that the story uses. */
  readonly player: string;
  /** `'intelligent'`, `'lucky'` or `'charismatic'`, unless `data` has its own. */
  readonly perk?: string;
  /** Levels, perks and story. By default the built-in wasteland. */
  readonly data?: CampaignData;
  readonly signal?: AbortSignal;
}

export interface CampaignState {
  /** From 1. */
  readonly level: number;
  readonly status: Status;
}

/** A source that is no list may repeat itself, or ignore the length. */
const MAX_DRAWS = 50;

async function drawWord(source: WordSource, letters: number, taken: readonly Word[], signal?: AbortSignal): Promise<Word> {
  try {
    for (let draws = 0; draws < MAX_DRAWS; draws++) {
      const word = toWord(await source.next({ minLength: letters, maxLength: letters }, signal));
      signal?.throwIfAborted();
      if (countLetters(word.text) === letters && !taken.some(({ text }) => text.toLowerCase() === word.text.toLowerCase()))
        return word;
    }
  } catch (error) {
    if ((error as Partial<HangmanError> | undefined)?.code !== 'no-match') throw error;
  }
  const message = `The campaign needs a word of ${letters} letters that the list lacks. Add one, or use another list.`;
  throw new HangmanError('no-match', message, { subject: String(letters) });
}

/** One run through a campaign's levels. Every guess costs one, and a lost level ends the run. */
export class Campaign extends Observable<CampaignState> {
  readonly #data: CampaignData;
  readonly #words: readonly Word[];
  readonly #perk: Perk;
  readonly #options: CampaignOptions;
  readonly #startedAt: number;
  #endedAt?: number;
  #game: HangmanGame;

  private constructor(data: CampaignData, words: readonly Word[], perk: Perk, options: CampaignOptions) {
    super();
    [this.#data, this.#words, this.#perk, this.#options] = [data, words, perk, options];
    this.#startedAt = this.#now;
    this.#game = this.#startLevel(1);
    this.publish({ level: 1, status: 'playing' });
  }

  /** Draws every level's word first, so that a list which lacks a length is refused with `no-match` before play. */
  static async start(source: WordSource, options: CampaignOptions): Promise<Campaign> {
    const { player, signal, locale = source.locale, alphabet = source.alphabet } = options;
    if (typeof player !== 'string') throw invalidOption('player', player, 'a name');
    const data = checkCampaign(options.data ?? WASTELAND);
    const id = checkChoice('perk', options.perk, Object.keys(data.perks));
    const perk = (id === undefined ? undefined : data.perks[id]) ?? {};
    const words: Word[] = [];
    for (const { letters } of data.levels)
      words.push(await drawWord(source, Math.max(1, letters + (perk.letters ?? 0)), words, signal));
    // An unplayable word must not wait for its level to throw.
    for (const word of words) new HangmanGame(word, { locale, alphabet });
    return new Campaign(data, words, perk, { ...options, locale, alphabet });
  }

  /** The current level's round. */
  get game(): HangmanGame {
    return this.#game;
  }

  /** The scene before the current level or, once the run is over, its ending. */
  get story(): string {
    const { level, status } = this.state;
    const text = status === 'playing' ? this.#data.levels[level - 1]?.scene : this.#data.endings?.[status];
    return (text ?? '').replaceAll('{name}', () => this.#options.player);
  }

  /** The run's time so far, or in all. */
  get seconds(): number {
    return wholeSeconds(Math.max(0, (this.#endedAt ?? this.#now) - this.#startedAt) / 1000);
  }

  /** Goes on to the next level after a won one. At any other time it changes nothing. */
  advance(): Promise<void> {
    const { level, status } = this.state;
    if (status === 'playing' && this.#game.state.status === 'won') {
      this.#game = this.#startLevel(level + 1);
      this.publish({ level: level + 1, status });
    }
    return Promise.resolve();
  }

  get #now(): number {
    return (this.#options.now ?? Date.now)();
  }

  #startLevel(level: number): HangmanGame {
    const { guesses = 0, reveals = 0 } = this.#perk;
    const lives = Math.min(MAX_LIVES, Math.max(1, (this.#data.levels[level - 1]?.guesses ?? 0) + guesses));
    const game = new HangmanGame(this.#words[level - 1] ?? '', { ...this.#options, lives, costs: 'guesses' });
    for (let given = 0; given < reveals; given++) game.revealLetter();
    game.subscribe(({ status }) => {
      if (status === 'playing' || (status === 'won' && level < this.#words.length)) return;
      this.#endedAt = this.#now;
      this.publish({ level, status });
    });
    return game;
  }
}
