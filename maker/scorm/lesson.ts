import type { Session, SessionState } from 'hangman-elements';
import type { Game } from '../game.js';
import { keysOf } from '../player/saved-place.js';
import { roundsOf } from '../rules.js';
import { timespan, type Lms, type Values } from './lms.js';
import { freshProgress, readProgress, writeProgress } from './progress.js';
import { progressOf, sessionAt } from './session.js';

type Result = SessionState['results'][number];

export const isComplete = (lms: Lms): boolean => ['completed', 'passed', 'failed'].includes(lms.get('core.lesson_status'));

function earlierScore(lms: Lms): number | undefined {
  const score = parseFloat(lms.get('core.score.raw'));
  return isComplete(lms) && score >= 0 ? score : undefined;
}

/** An id may hold only ASCII, so it names the row, and the word is the correct response. */
function interactionOf({ text, won, seconds }: Result, key: number, found: string): Values {
  return {
    id: `word-${key + 1}`,
    type: 'fill-in',
    'correct_responses.0.pattern': text,
    student_response: won ? text : found,
    result: won ? 'correct' : 'wrong',
    latency: timespan(seconds * 1000),
  };
}

/** A scored visit. It reports the pupil's place up to the first summary, each word, and the best score of any full series. */
export class Lesson {
  readonly session: Session;
  /** Of the series whose summary is on show. */
  score?: number;
  best?: number;
  readonly #lms: Lms;
  readonly #keyOf: (text: string) => number;
  /** Absent after the first summary, since a replay is not resumed. */
  #suspendData?: () => string;
  #reported: number;

  private constructor(lms: Lms, game: Game, session: Session, suspendData: () => string) {
    this.session = session;
    this.best = earlierScore(lms);
    this.#lms = lms;
    this.#keyOf = keysOf(game);
    this.#suspendData = suspendData;
    this.#reported = session.state.results.length;

    // Said at once, since a platform completes a lesson that ends with its status untouched.
    if (!isComplete(lms)) lms.set({ 'core.lesson_status': 'incomplete' });
    lms.set({ 'core.exit': 'suspend' });
    session.subscribe((state) => this.#report(state));
    lms.commit();
  }

  static async start(lms: Lms, game: Game, gameId: string): Promise<Lesson> {
    const progress = readProgress(lms.get('suspend_data'), gameId, roundsOf(game)) ?? freshProgress();
    const session = await sessionAt(game, progress);
    return new Lesson(lms, game, session, () => writeProgress(progressOf(session, progress.seed), gameId));
  }

  get isPractice(): boolean {
    return !this.#suspendData && !!this.session.save().practice;
  }

  /** Also called on leaving, or that would give back the time since the last move. */
  keepPlace(): void {
    if (this.#suspendData) this.#lms.set({ suspend_data: this.#suspendData() });
  }

  #report({ results, round, finished }: SessionState): void {
    const result = results[this.#reported];
    this.#reported = results.length;
    if (!finished) {
      this.score = undefined;
      this.keepPlace();
    }
    if (!result || this.isPractice) return;
    this.#lms.addInteraction(interactionOf(result, this.#keyOf(result.text), round?.pattern ?? ''));
    if (finished) this.#complete(results);
    this.#lms.commit();
  }

  #complete(results: readonly Result[]): void {
    this.score = Math.round((100 * results.filter(({ won }) => won).length) / results.length);
    this.best = Math.max(this.score, this.best ?? 0);
    this.#suspendData = undefined;
    this.#lms.set({
      'core.score.min': '0',
      'core.score.max': '100',
      'core.score.raw': String(this.best),
      'core.lesson_status': 'completed',
      'core.exit': '',
      suspend_data: '',
    });
  }
}
