import { invalidOption } from '../checks.js';
import type { HangmanGame } from '../game/hangman-game.js';
import type { GameOptions, Status } from '../game/types.js';
import { Observable } from '../observable.js';
import { wholeSeconds } from '../scores/score.js';
import type { WordSource } from '../word.js';
import { checkCampaign, type CampaignData } from './campaign-data.js';
import { campaignMode, perkOf, planWords, type CampaignMode } from './campaign-mode.js';
import { Session, type SessionState } from './session.js';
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

/** One run through a campaign's levels. Every guess costs one, and a lost level ends the run. */
export class Campaign extends Observable<CampaignState> {
  readonly #session: Session;
  readonly #mode: CampaignMode;
  readonly #data: CampaignData;
  readonly #player: string;
  #game: HangmanGame;

  private constructor(session: Session, mode: CampaignMode, game: HangmanGame, data: CampaignData, player: string) {
    super();
    this.#mode = mode;
    this.#session = session;
    this.#game = game;
    this.#data = data;
    this.#player = player;
    this.publish({ level: 1, status: 'playing' });
    session.subscribe((state) => this.#follow(state));
  }

  /** Draws every level's word first, so that a list which lacks a length is refused with `no-match` before play. */
  static async start(source: WordSource, options: CampaignOptions): Promise<Campaign> {
    const { player, signal, seed, now, locale = source.locale, alphabet = source.alphabet } = options;
    if (typeof player !== 'string') throw invalidOption('player', player, 'a name');
    const data = checkCampaign(options.data ?? WASTELAND);
    const perk = perkOf(data, options.perk);
    const words = await planWords({ source, locale, alphabet }, data, perk, signal);
    const mode = campaignMode(data, perk, words);
    const session = new Session(source, { locale, alphabet, seed, now, mode });
    return new Campaign(session, mode, await session.next(), data, player);
  }

  /** @internal The run that a session is playing, once it has a round. */
  static of(session: Session, mode: CampaignMode, data: CampaignData, player: string): Campaign | undefined {
    return session.game && new Campaign(session, mode, session.game, data, player);
  }

  /** The current level's round. */
  get game(): HangmanGame {
    return this.#game;
  }

  /** The scene before the current level or, once the run is over, its ending. */
  get story(): string {
    const { level, status } = this.state;
    const text = status === 'playing' ? this.#data.levels[level - 1]?.scene : this.#data.endings?.[status];
    return (text ?? '').replaceAll('{name}', () => this.#player);
  }

  /** The run's time so far, or in all. */
  get seconds(): number {
    return wholeSeconds(this.#session.elapsed / 1000);
  }

  /** Goes on to the next level after a won one. At any other time it changes nothing. */
  advance(): Promise<void> {
    const isDue = this.state.status === 'playing' && this.#game.state.status === 'won';
    if (isDue) this.#session.start(this.#mode.deal(this.#session.state.results));
    return Promise.resolve();
  }

  #follow({ number: level, finished }: SessionState): void {
    const { game } = this.#session;
    if (!game) return;
    this.#game = game;
    const status = finished ? game.state.status : 'playing';
    if (level === this.state.level && status === this.state.status) return;
    if (finished) this.#session.pause();
    this.publish({ level, status });
  }
}
