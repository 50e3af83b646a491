// Duel after duel between the same two players.
import { checkChoice } from '../checks.js';
import type { HangmanGame } from '../game/hangman-game.js';
import type { GameState } from '../game/types.js';
import { createRandom, newId } from '../random.js';
import { isList } from '../scores/fields.js';
import { roundResult } from '../scores/results.js';
import { playOpponent } from '../solver/opponent.js';
import type { Solver } from '../solver/solver.js';
import type { Difficulty, WordSource } from '../word.js';
import { DIFFICULTIES } from '../word.js';
import { freePlay } from './classic.js';
import { describeDuel, sideOf, SIDES, type Side } from './duel-state.js';
import { BOARD_RULES, checkDuel, Duel } from './duel.js';
import { checkEntrant, type Entrant } from './entrants.js';
import { LoggedSession, markOf, setupIn, type Setup, type Table } from './logged-session.js';
import type { Deal, Played, Policy } from './policy.js';
import type { SavedSession } from './saved-session.js';

export interface DuelTerms {
  readonly players: readonly Entrant[];
  readonly lives?: number;
  /** Its strength, where the computer plays the second side. */
  readonly computer?: Difficulty;
}

export type DuelSetup = Setup & DuelTerms;

const COMPUTER_SIDE = 1;

class DuelPolicy implements Policy {
  readonly name = 'duel';
  readonly setup: DuelSetup;
  duel?: Duel;
  readonly #words: Policy;
  readonly #players: readonly string[];

  constructor(source: WordSource, setup: DuelSetup) {
    this.setup = setup;
    this.#words = freePlay(source);
    this.#players = checkDuel({ players: setup.players.map(({ name }) => name), lives: setup.lives }).names;
  }

  async deal(played: readonly Played[], signal?: AbortSignal): Promise<Deal> {
    return { ...(await this.#words.deal(played, signal)), rules: BOARD_RULES };
  }

  follow(game: HangmanGame, number: number): void {
    this.duel = new Duel(game, { players: this.#players, lives: this.setup.lives, first: number % 2 ? 0 : 1 });
  }

  view(board: GameState): GameState {
    return this.duel ? describeDuel(board, this.duel.rules).round : board;
  }

  isLocked(): boolean {
    const state = this.duel?.state;
    return !!this.setup.computer && state?.turn === COMPUTER_SIDE && state.round.status === 'playing';
  }
}

export class DuelSession extends LoggedSession<DuelSetup> {
  readonly #policy: DuelPolicy;

  private constructor(table: Table, setup: DuelSetup) {
    const policy = new DuelPolicy(table.source, setup);
    super(table, policy);
    this.#policy = policy;
    // The computer's time to think is not taken from the player's.
    this.subscribe(() => this.hold(this.isComputersTurn));
    this.watch(({ type, id }) => {
      if (type === 'end') this.#log(id);
    });
  }

  static create(table: Table, terms: DuelTerms): DuelSession {
    return new DuelSession(table, { version: 1, id: newId(), mark: markOf(table), ...terms });
  }

  /** Throws if the save is damaged, or of other words. */
  static open(table: Table, saved: SavedSession): DuelSession {
    const { version, id, mark, players, lives, computer } = setupIn(saved, markOf(table));
    const session = new DuelSession(table, {
      version,
      id,
      mark,
      players: isList(players) ? players.map(checkEntrant) : [],
      lives: lives as number | undefined,
      computer: checkChoice('computer', computer, DIFFICULTIES),
    });
    session.resume(saved);
    return session;
  }

  /** The duel on show. */
  get duel(): Duel | undefined {
    return this.game && this.#policy.duel;
  }

  get isComputersTurn(): boolean {
    return !!this.game && this.#policy.isLocked();
  }

  override get atStake(): 'series' | 'round' | undefined {
    return this.#isBegun ? super.atStake : undefined;
  }

  isComputer(side: Side): boolean {
    return !!this.setup.computer && side === COMPUTER_SIDE;
  }

  /** The duel on show as one player's own round. */
  side(side: Side): GameState | undefined {
    const { duel } = this;
    return duel && sideOf(duel.state, side, duel.rules.first);
  }

  /** Does nothing unless it is the computer's turn. Its luck comes from the round, so that every tab makes the same move. */
  moveComputer(solver: Solver): void {
    const { game, label, setup } = this;
    if (!game || !label || !setup.computer || !this.isComputersTurn) return;
    const { round = game.state } = this.state;
    const luck = createRandom(`${label.id} ${round.guesses.length}`);
    this.hold(false);
    if (!this.isPaused) playOpponent(game, round, solver, setup.computer, luck);
    this.hold(this.isComputersTurn);
  }

  get #humans(): Side[] {
    return SIDES.filter((side) => !this.isComputer(side));
  }

  /** The computer's opening move commits nobody. */
  get #isBegun(): boolean {
    return this.#humans.some((side) => this.side(side)?.guesses.length);
  }

  #log(roundId: string): void {
    if (!this.#isBegun && this.duel?.state.winner === undefined) return;
    const lines = this.#humans.flatMap((side) => {
      const round = this.side(side);
      const player = this.setup.players[side];
      return round && player ? { ...roundResult(round, { mode: 'duel', ...player }), id: `${roundId}-${side}` } : [];
    });
    for (const line of lines) this.onResult?.(line);
  }
}
