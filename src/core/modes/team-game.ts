// One game between teams: a lesson that keeps every word's moves, so that points can be counted and steps taken back.
import { checkWhole, invalidOption } from '../checks.js';
import type { HangmanGame } from '../game/hangman-game.js';
import { checkRules } from '../game/round.js';
import type { SavedGame } from '../game/types.js';
import { newId } from '../random.js';
import { isList } from '../scores/fields.js';
import { checkName } from '../scores/players.js';
import { withLastResult } from '../storage/edited-list.js';
import type { WordSource } from '../word.js';
import { isWordList } from '../words/word-pool.js';
import { markOf, newSetup, resumed, setupIn, type Match, type PlayOptions, type Setup } from './mode-setup.js';
import type { Mode, SessionResult } from './mode.js';
import type { SavedSession } from './saved-session.js';
import { Session } from './session.js';
import { isPassedOver, MAX_TEAMS, MAX_WORDS, MIN_TEAMS, tallyOf, type Tally } from './teams.js';

export interface TeamTerms {
  readonly teams: readonly string[];
  readonly words: number;
  /** For each word, and shared by all. */
  readonly lives?: number;
  readonly timeLimit?: number;
}

export type TeamsSetup = Setup & TeamTerms;

interface SavedTeamsV1 extends SavedSession {
  /** The rounds before the one on show. */
  readonly past?: readonly Omit<SavedGame, 'word'>[];
  readonly isAtPodium?: boolean;
}

/** Version 1 kept the moves and the podium beside the session. */
function upgraded({ past = [], isAtPodium, ...saved }: SavedTeamsV1): SavedSession {
  if (saved.version !== 1) return saved;
  const rounds = [...past, saved.round?.game];
  if (saved.played.length < past.length) throw invalidOption('played', saved.played.length, 'the words that ended');
  const played = saved.played.map((result, index) => ({
    ...result,
    round: { ...rounds[index], word: result.word } as SavedGame,
  }));
  return { ...saved, played, isStopped: isAtPodium };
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

/** A round as it was before its last step: the skip, the end of its time, or else its last move. */
function stepBack(game: HangmanGame): SavedGame {
  const saved = game.save();
  const lastMoveAt = saved.guesses.at(-1)?.at ?? 0;
  if (saved.gaveUp) return { ...saved, gaveUp: false };
  if (game.state.lostBy === 'time') return { ...saved, elapsed: lastMoveAt };
  return { ...saved, guesses: saved.guesses.slice(0, -1), elapsed: lastMoveAt };
}

const roundsOf = (results: readonly SessionResult[]): SavedGame[] => results.flatMap(({ round }) => round ?? []);

export class TeamGame implements Match {
  readonly session: Session;
  readonly setup: TeamsSetup;
  readonly #spareWords: number;

  private constructor({ source, ...options }: PlayOptions, setup: TeamsSetup, stored: unknown = setup) {
    const mode: Mode = {
      name: 'teams',
      setup: stored,
      rules: { lives: setup.lives, timeLimit: setup.timeLimit },
      keepsMoves: true,
      summary: false,
      total: (results): number => setup.words + this.#replacedAmong(results),
    };
    this.setup = setup;
    this.#spareWords = Math.max(0, wordsIn(source) - setup.words);
    this.session = new Session(source, { ...options, mode });
  }

  static create(options: PlayOptions, terms: TeamTerms): TeamGame {
    return new TeamGame(options, { ...newSetup(markOf(options)), ...checkTerms(terms) });
  }

  /** Throws if the save is damaged, or of other words. */
  static open(options: PlayOptions, saved: SavedSession): TeamGame {
    const { version, id, mark, ...terms } = setupIn(saved, markOf(options));
    return resumed(new TeamGame(options, { version, id, mark, ...checkTerms(terms) }, saved.setup), upgraded(saved));
  }

  get tally(): Tally {
    const { game, state } = this.session;
    const inPlay = game && this.#isPlaying ? [game.save()] : [];
    return tallyOf([...roundsOf(state.results), ...inPlay], this.setup.teams.length);
  }

  /** Which of the setup's words is on show, from 1. One that replaces another has the same number. */
  get wordNumber(): number {
    const { results, number } = this.session.state;
    const earlier = results.slice(0, Math.max(0, number - 1));
    return earlier.length + 1 - this.#replacedAmong(earlier);
  }

  get isAtPodium(): boolean {
    return !!this.session.state.stopped;
  }

  get canUndo(): boolean {
    return !!this.session.game && (this.isAtPodium || this.#hasStep || this.session.state.number > 1);
  }

  /** Ends the word and shows it. Points that were won with it stay. */
  skip(): void {
    if (!this.isAtPodium) this.session.game?.giveUp();
  }

  /** Goes to the podium, with the points as they stand. */
  finish(): void {
    if (this.session.game && !this.isAtPodium) this.session.stop();
  }

  /** Takes back one step: the podium, a skip, the end of the time, a move, or the start of a word. */
  undo(): void {
    const { session } = this;
    const saved = session.save();
    const { round, played } = saved;
    if (!round || !session.game || !this.canUndo) return;
    if (this.isAtPodium) session.resume({ ...saved, isStopped: false });
    else if (!this.#hasStep) session.resume(withLastResult(saved, { ...round, id: newId() }));
    else {
      const earlier = played.slice(0, session.state.number - 1);
      session.resume({ ...saved, played: earlier, round: { ...round, game: stepBack(session.game) } });
    }
  }

  quit(): void {
    this.session.leave();
  }

  get #isPlaying(): boolean {
    return this.session.state.round?.status === 'playing';
  }

  get #hasStep(): boolean {
    return !this.#isPlaying || !!this.session.state.round?.guesses.length;
  }

  /** A word that is passed over gets another in its place, while the list has one to spare. */
  #replacedAmong(results: readonly SessionResult[]): number {
    return Math.min(roundsOf(results).filter(isPassedOver).length, this.#spareWords);
  }
}
