// One game between teams: a lesson that keeps every word's moves, so that points can be counted and steps taken back.
import { checkWhole, invalidOption } from '../checks.js';
import { HangmanGame } from '../game/hangman-game.js';
import { checkRules } from '../game/round.js';
import type { SavedGame } from '../game/types.js';
import { newId } from '../random.js';
import { fieldsOf, isList } from '../scores/fields.js';
import { checkName } from '../scores/players.js';
import type { WordSource } from '../word.js';
import { haveSameRules } from '../words/list-mark.js';
import { isWordList } from '../words/word-pool.js';
import { lesson } from './classic.js';
import { LoggedSession, markOf, setupIn, type Setup, type Table } from './logged-session.js';
import type { Deal, Played, Policy } from './policy.js';
import type { SavedSession } from './saved-session.js';
import { isPassedOver, MAX_TEAMS, MAX_WORDS, MIN_TEAMS, tallyOf, type Tally } from './teams.js';

export interface TeamTerms {
  readonly teams: readonly string[];
  readonly words: number;
  /** For each word, and shared by all. */
  readonly lives?: number;
  readonly timeLimit?: number;
}

export type TeamsSetup = Setup & TeamTerms;

export interface SavedTeams extends SavedSession {
  /** The rounds before the one on show. Their words are in `played`. */
  readonly past?: readonly Omit<SavedGame, 'word'>[];
  readonly isAtPodium?: boolean;
}

/** How many words a source has for one game. */
export function wordsIn(source: WordSource): number {
  return Math.min(isWordList(source) ? source.count({}) : Infinity, MAX_WORDS);
}

function checkTerms({ teams, words, lives, timeLimit }: Partial<Record<keyof TeamTerms, unknown>>): TeamTerms {
  const names = isList(teams) ? teams.map(checkName) : [];
  checkWhole('teams', names.length, MIN_TEAMS, MAX_TEAMS);
  const rules = checkRules({ lives, timeLimit } as Pick<TeamTerms, 'lives' | 'timeLimit'>);
  return { teams: names, words: checkWhole('rounds', words, 1, MAX_WORDS), lives: rules.lives, timeLimit: rules.timeLimit };
}

/** Whether the list is the saved game's with some edits, such as a mended typo: half of the words shown so far are still in it. */
function isEditOf({ played, round }: SavedTeams, source: WordSource): boolean {
  const texts = new Set(isWordList(source) ? Array.from(source, ({ text }) => text) : []);
  const shown = [...new Set([...played.map(({ word }) => word.text), round?.game.word.text])];
  return shown.filter((text) => text && texts.has(text)).length >= shown.length / 2;
}

/** The save's own mark if its game can go on at this table, and otherwise the table's. */
function markFor(table: Table, saved: SavedTeams): string {
  const [own, wanted] = [String(fieldsOf(saved.setup).mark), markOf(table)];
  return own !== wanted && haveSameRules(own, wanted) && isEditOf(saved, table.source) ? own : wanted;
}

/** A round as it was before its last step: the skip, the end of its time, or else its last move. */
function stepBack(game: HangmanGame): SavedGame {
  const saved = game.save();
  const lastMoveAt = saved.guesses.at(-1)?.at ?? 0;
  if (saved.gaveUp) return { ...saved, gaveUp: false };
  if (game.state.lostBy === 'time') return { ...saved, elapsed: lastMoveAt };
  return { ...saved, guesses: saved.guesses.slice(0, -1), elapsed: lastMoveAt };
}

class TeamsPolicy implements Policy {
  readonly name = 'teams';
  readonly setup: TeamsSetup;
  /** Every round so far, with the one on show. */
  games: readonly HangmanGame[] = [];
  readonly #lesson: Policy;
  readonly #spareWords: number;

  constructor({ source, seed }: Table, setup: TeamsSetup) {
    this.setup = setup;
    this.#lesson = lesson(source, setup.words, {}, seed);
    this.#spareWords = Math.max(0, wordsIn(source) - setup.words);
  }

  get total(): number {
    return this.setup.words + this.replacedAmong(this.games);
  }

  /** A word that is passed over gets another in its place, while the list has one to spare. */
  replacedAmong(games: readonly HangmanGame[]): number {
    return Math.min(games.filter(isPassedOver).length, this.#spareWords);
  }

  async deal(played: readonly Played[], signal?: AbortSignal): Promise<Deal> {
    const { lives, timeLimit } = this.setup;
    return { ...(await this.#lesson.deal(played, signal)), rules: { lives, timeLimit } };
  }

  follow(game: HangmanGame, number: number): void {
    this.games = [...this.games.slice(0, number - 1), game];
  }
}

export class TeamsSession extends LoggedSession<TeamsSetup> {
  readonly #policy: TeamsPolicy;

  private constructor(table: Table, setup: TeamsSetup) {
    const policy = new TeamsPolicy(table, setup);
    super(table, policy);
    this.#policy = policy;
  }

  static create(table: Table, terms: TeamTerms): TeamsSession {
    return new TeamsSession(table, { version: 1, id: newId(), mark: markOf(table), ...checkTerms(terms) });
  }

  /** Throws if the save is damaged, or of other words. */
  static open(table: Table, saved: SavedTeams): TeamsSession {
    const { version, id, mark, ...terms } = setupIn(saved, markFor(table, saved));
    const session = new TeamsSession(table, { version, id, mark, ...checkTerms(terms) });
    session.resume(saved);
    return session;
  }

  get tally(): Tally {
    return tallyOf(this.#policy.games, this.setup.teams.length);
  }

  /** Which of the setup's words is on show, from 1. One that replaces another has the same number. */
  get wordNumber(): number {
    const earlier = this.#policy.games.slice(0, -1);
    return earlier.length + 1 - this.#policy.replacedAmong(earlier);
  }

  get isAtPodium(): boolean {
    return this.isHeld;
  }

  get canUndo(): boolean {
    return !!this.game && (this.isAtPodium || this.#hasStep || this.state.number > 1);
  }

  /** A word in play stays, since only `skip` leaves one. After the last comes the podium. */
  override next(signal?: AbortSignal): Promise<HangmanGame> {
    const { game } = this;
    if (this.state.finished) this.finish();
    return game && (this.isAtPodium || game.state.status === 'playing') ? Promise.resolve(game) : super.next(signal);
  }

  /** Ends the word and shows it. Points that were won with it stay. */
  skip(): void {
    if (!this.isAtPodium) this.game?.giveUp();
  }

  /** Goes to the podium, with the points as they stand. */
  finish(): void {
    if (this.game && !this.isAtPodium) this.resume({ ...this.save(), isAtPodium: true });
  }

  /** Takes back one step: the podium, a skip, the end of the time, a move, or the start of a word. */
  undo(): void {
    const saved = this.save();
    const { round, played, past = [] } = saved;
    const previous = this.#policy.games.at(-2);
    if (!round || !this.game) return;
    if (this.isAtPodium) {
      this.resume({ ...saved, isAtPodium: false });
    } else if (this.#hasStep) {
      this.resume({ ...saved, played: played.slice(0, past.length), round: { ...round, game: stepBack(this.game) } });
    } else if (previous) {
      this.resume({ ...saved, past: past.slice(0, -1), round: { id: newId(), opening: 0, game: previous.save() } });
    }
  }

  override save(): SavedTeams {
    const past = this.#policy.games.slice(0, -1).map((game) => {
      const { version, options, guesses, gaveUp, elapsed } = game.save();
      return { version, options, guesses, gaveUp, elapsed };
    });
    return { ...super.save(), past, isAtPodium: this.isAtPodium };
  }

  override resume(saved: SavedTeams): void {
    const { past = [], played, round } = saved;
    const rounds = [...past.map((moves, index) => ({ ...moves, word: played[index]?.word })), round?.game];
    // Checked before anything changes, so that a damaged save leaves the game as it is.
    const games = rounds.map((game) => HangmanGame.restore(game as SavedGame, { now: () => 0 }));
    const ended = games.filter(({ state }) => state.status !== 'playing').length;
    if (played.length !== ended || ended < past.length) throw invalidOption('played', played.length, 'the words that ended');
    const before = { games: this.#policy.games, isAtPodium: this.isAtPodium };
    this.#take(games, saved.isAtPodium === true);
    try {
      super.resume(saved);
    } catch (error) {
      this.#take(before.games, before.isAtPodium);
      throw error;
    }
  }

  get #hasStep(): boolean {
    const { round } = this.state;
    return !!round && (round.status !== 'playing' || round.guesses.length > 0);
  }

  #take(games: readonly HangmanGame[], isAtPodium: boolean): void {
    this.#policy.games = games;
    this.hold(isAtPodium);
  }
}
