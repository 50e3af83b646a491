import { checkWhole, invalidOption } from '../checks.js';
import { HangmanGame } from '../game/hangman-game.js';
import { DEFAULT_LIVES, MAX_LIVES } from '../game/round.js';
import type { GameOptions, GameState, MoveResult, Outcome } from '../game/types.js';
import { Observable } from '../observable.js';
import type { Word } from '../word.js';

export interface DuelOptions extends Omit<GameOptions, 'costs' | 'lives'> {
  /** The two names. */
  readonly players: readonly string[];
  /** Each player's: a whole number from 1 to 50. Default 7. */
  readonly lives?: number;
  /** Who starts. Default 0. */
  readonly first?: 0 | 1;
}

export interface DuelPlayer {
  readonly name: string;
  readonly lives: number;
}

export interface DuelState {
  /** The shared board. Its `lives` are those of the player whose turn it is. */
  readonly round: GameState;
  readonly players: readonly [DuelPlayer, DuelPlayer];
  /** Once the duel is over, who moved last. */
  readonly turn: 0 | 1;
  readonly winner?: 0 | 1;
}

export interface DuelMoveResult {
  readonly outcome: Outcome;
  readonly state: DuelState;
}

const other = (player: 0 | 1): 0 | 1 => (player ? 0 : 1);

/** Two players on one word. The turn passes after each hit or miss; completing the word wins, and running out of lives loses. */
export class Duel extends Observable<DuelState> {
  readonly #game: HangmanGame;
  readonly #maxLives: number;

  constructor(word: string | Word, options: DuelOptions) {
    super();
    const names: unknown = (options as Partial<DuelOptions> | undefined)?.players;
    if (!Array.isArray(names) || names.length !== 2 || !names.every((name) => typeof name === 'string')) {
      throw invalidOption('players', names, 'an array of two names');
    }
    const lives = (this.#maxLives = checkWhole('lives', options.lives ?? DEFAULT_LIVES, 1, Math.ceil(MAX_LIVES / 2)));
    const first = checkWhole('first', options.first ?? 0, 0, 1) ? 1 : 0;
    // The board has lives enough for both, so only a player's own can end the duel.
    this.#game = new HangmanGame(word, { ...options, lives: MAX_LIVES, costs: 'misses' });
    const [one = '', two = ''] = names;
    this.#update(
      [
        { name: one, lives },
        { name: two, lives },
      ],
      first,
    );
  }

  /** Tries one letter, for the player whose turn it is. */
  guess(letter: string): DuelMoveResult {
    return this.#settle(this.#game.guess(letter));
  }

  /** Tries the whole answer, for the player whose turn it is. */
  solve(text: string): DuelMoveResult {
    return this.#settle(this.#game.solve(text));
  }

  #settle({ outcome, state: { status } }: MoveResult): DuelMoveResult {
    if (outcome === 'hit' || outcome === 'miss') {
      const { turn } = this.state;
      const players: [DuelPlayer, DuelPlayer] = [...this.state.players];
      const lives = players[turn].lives - Number(outcome === 'miss');
      players[turn] = { ...players[turn], lives };
      if (!lives) this.#game.giveUp();
      const winner = status === 'won' ? turn : lives ? undefined : other(turn);
      this.#update(players, winner === undefined ? other(turn) : turn, winner);
    }
    return { outcome, state: this.state };
  }

  #update(players: DuelState['players'], turn: 0 | 1, winner?: 0 | 1): void {
    const round = { ...this.#game.state, lives: players[turn].lives, maxLives: this.#maxLives };
    this.publish({ round, players, turn, ...(winner !== undefined && { winner }) });
  }
}

/** The duel as one player's own round: their lives, their moves and their result. */
export function sideOf({ round, players, turn, winner }: DuelState, player: 0 | 1): GameState {
  const lastMover = winner === undefined ? other(turn) : turn;
  const guesses = round.guesses.filter((_, index) => ((round.guesses.length - index) % 2 === 1) === (player === lastMover));
  return {
    ...round,
    guesses,
    lives: players[player].lives,
    status: winner === undefined ? 'playing' : winner === player ? 'won' : 'lost',
  };
}
