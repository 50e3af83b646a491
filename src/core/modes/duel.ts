import { checkWhole, invalidOption } from '../checks.js';
import { HangmanGame } from '../game/hangman-game.js';
import { DEFAULT_LIVES, MAX_LIVES } from '../game/round.js';
import type { GameOptions, GameState, Outcome } from '../game/types.js';
import { Observable } from '../observable.js';
import type { Word } from '../word.js';
import { describeDuel, type DuelRules, type DuelState } from './duel-state.js';

export type { DuelPlayer, DuelState } from './duel-state.js';

export interface DuelOptions extends Omit<GameOptions, 'costs' | 'lives'> {
  /** The two names. */
  readonly players: readonly string[];
  /** Each player's: a whole number from 1 to 50. Default 7. */
  readonly lives?: number;
  /** Who starts. Default 0. */
  readonly first?: 0 | 1;
}

export interface DuelMoveResult {
  readonly outcome: Outcome;
  readonly state: DuelState;
}

/** The board has lives enough for both, so only a player's own can end the duel. */
export const BOARD_RULES: GameOptions = { lives: MAX_LIVES, costs: 'misses' };

export function checkDuel(options: DuelOptions | undefined): DuelRules {
  const names: unknown = options?.players;
  const [one, two] = Array.isArray(names) && names.length === 2 ? (names as unknown[]) : [];
  if (typeof one !== 'string' || typeof two !== 'string') throw invalidOption('players', names, 'an array of two names');
  return {
    names: [one, two],
    lives: checkWhole('lives', options?.lives ?? DEFAULT_LIVES, 1, Math.ceil(MAX_LIVES / 2)),
    first: checkWhole('first', options?.first ?? 0, 0, 1) ? 1 : 0,
  };
}

/** Two players on one word. The turn passes after each hit or miss; completing the word wins, and running out of lives loses. */
export class Duel extends Observable<DuelState> {
  readonly #game: HangmanGame;
  readonly #rules: DuelRules;
  #board?: GameState;

  constructor(word: string | Word, options: DuelOptions);
  /** @internal Referees a board that was dealt with `BOARD_RULES`. */
  // eslint-disable-next-line @typescript-eslint/unified-signatures -- kept apart so that it stays out of the public types
  constructor(board: HangmanGame, options: DuelOptions);
  constructor(word: string | Word | HangmanGame, options: DuelOptions) {
    super();
    this.#rules = checkDuel(options);
    this.#game = word instanceof HangmanGame ? word : new HangmanGame(word, { ...options, ...BOARD_RULES });
    this.#game.subscribe((board) => this.#follow(board));
  }

  /** @internal */
  get rules(): DuelRules {
    return this.#rules;
  }

  /** Tries one letter, for the player whose turn it is. */
  guess(letter: string): DuelMoveResult {
    const { outcome } = this.#game.guess(letter);
    return { outcome, state: this.state };
  }

  /** Tries the whole answer, for the player whose turn it is. */
  solve(text: string): DuelMoveResult {
    const { outcome } = this.#game.solve(text);
    return { outcome, state: this.state };
  }

  #follow(board: GameState): void {
    if (board === this.#board) return;
    this.#board = board;
    const state = describeDuel(board, this.#rules);
    const isSomeoneOut = state.players.some(({ lives }) => !lives);
    // Giving up changes the board, which leads back here.
    if (isSomeoneOut && board.status === 'playing') this.#game.giveUp();
    else this.publish(state);
  }
}
