// Duel after duel between the same two players.
import { checkChoice } from '../checks.js';
import type { HangmanGame } from '../game/hangman-game.js';
import type { GameState } from '../game/types.js';
import { createRandom } from '../random.js';
import { isList } from '../scores/fields.js';
import { roundResult } from '../scores/results.js';
import type { Result } from '../scores/types.js';
import { playOpponent } from '../solver/opponent.js';
import type { Solver } from '../solver/solver.js';
import { DIFFICULTIES, type Difficulty } from '../word.js';
import { describeDuel, sideOf, SIDES, type DuelState, type Side } from './duel-state.js';
import { BOARD_RULES, checkDuel, Duel, type DuelOptions } from './duel.js';
import { checkEntrant, type Entrant } from './entrants.js';
import { markOf, newSetup, resumed, setupIn, type Match, type PlayOptions, type Setup } from './mode-setup.js';
import type { Mode } from './mode.js';
import type { SavedSession } from './saved-session.js';
import { Session } from './session.js';

export interface DuelTerms {
  readonly players: readonly Entrant[];
  readonly lives?: number;
  /** Its strength, where the computer plays the second side. */
  readonly computer?: Difficulty;
}

export type DuelSetup = Setup & DuelTerms;

const COMPUTER_SIDE = 1;

/** The players take turns to start. */
function optionsOf({ players, lives }: DuelTerms, number: number): DuelOptions {
  return { players: players.map(({ name }) => name), lives, first: number % 2 ? 0 : 1 };
}

function duelMode(terms: DuelTerms, setup: unknown): Mode {
  const describe = (board: GameState, number: number): DuelState => describeDuel(board, checkDuel(optionsOf(terms, number)));
  checkDuel(optionsOf(terms, 1));
  return {
    name: 'duel',
    setup,
    rules: BOARD_RULES,
    summary: false,
    view: (board, number): GameState => describe(board, number).round,
    isLost: (board, number): boolean => describe(board, number).players.some(({ lives }) => !lives),
    isWaiting: (board, number): boolean => !!terms.computer && describe(board, number).turn === COMPUTER_SIDE,
  };
}

export class DuelMatch implements Match {
  readonly session: Session;
  readonly setup: DuelSetup;
  onResult?: (result: Result) => void;
  readonly #duels = new WeakMap<HangmanGame, Duel>();

  private constructor({ source, ...options }: PlayOptions, setup: DuelSetup, stored: unknown = setup) {
    this.setup = setup;
    this.session = new Session(source, { ...options, mode: duelMode(setup, stored) });
    this.session.watch(({ type, id }) => {
      if (type === 'end') this.#log(id);
    });
  }

  static create(options: PlayOptions, terms: DuelTerms): DuelMatch {
    return new DuelMatch(options, { ...newSetup(markOf(options)), ...terms });
  }

  /** Throws if the save is damaged, or of other words. */
  static open(options: PlayOptions, saved: SavedSession): DuelMatch {
    const { players, lives, computer, ...setup } = setupIn(saved, markOf(options));
    const terms = {
      players: isList(players) ? players.map(checkEntrant) : [],
      lives: lives as number | undefined,
      computer: checkChoice('computer', computer, DIFFICULTIES),
    };
    return resumed(new DuelMatch(options, { ...setup, ...terms }, saved.setup), saved);
  }

  /** The duel on show. */
  get duel(): Duel | undefined {
    const { game, state } = this.session;
    if (game && !this.#duels.has(game)) this.#duels.set(game, new Duel(game, optionsOf(this.setup, state.number)));
    return game && this.#duels.get(game);
  }

  get isComputersTurn(): boolean {
    const { game, state, mode } = this.session;
    return game?.state.status === 'playing' && !!mode.isWaiting?.(game.state, state.number);
  }

  get atStake(): 'series' | 'round' | undefined {
    return this.#isBegun ? this.session.atStake : undefined;
  }

  isComputer(side: Side): boolean {
    return !!this.setup.computer && side === COMPUTER_SIDE;
  }

  /** The duel on show as one player's own round. */
  side(side: Side): GameState | undefined {
    const { game, state } = this.session;
    const rules = checkDuel(optionsOf(this.setup, state.number));
    return game && sideOf(describeDuel(game.state, rules), side, rules.first);
  }

  /** Does nothing unless it is the computer's turn. Its luck comes from the round, so that every tab makes the same move. */
  moveComputer(solver: Solver): void {
    const { game, label, state, isPaused } = this.session;
    const { computer } = this.setup;
    if (!game || !state.round || !computer || !this.isComputersTurn || isPaused) return;
    playOpponent(game, state.round, solver, computer, createRandom(`${label?.id} ${state.round.guesses.length}`));
  }

  quit(): void {
    this.session.leave();
  }

  get #humans(): Side[] {
    return SIDES.filter((side) => !this.isComputer(side));
  }

  /** The computer's opening move commits nobody. */
  get #isBegun(): boolean {
    return this.#humans.some((side) => this.side(side)?.guesses.length);
  }

  #log(roundId: string): void {
    if (!this.#isBegun && !SIDES.some((side) => this.side(side)?.status === 'won')) return;
    const lines = this.#humans.flatMap((side) => {
      const round = this.side(side);
      const player = this.setup.players[side];
      return round && player ? { ...roundResult(round, { mode: 'duel', ...player }), id: `${roundId}-${side}` } : [];
    });
    for (const line of lines) this.onResult?.(line);
  }
}
