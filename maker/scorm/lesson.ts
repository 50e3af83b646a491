import type { Session, SessionState } from 'hangman-elements';
import type { Game } from '../game.js';
import { keysOf } from '../player/saved-place.js';
import { roundsOf } from '../rules.js';
import { timespan, type Lms, type Unsent, type Values } from './lms.js';
import { freshProgress, readProgress, writeProgress, type Progress } from './progress.js';
import { progressOf, sessionAt } from './session.js';
import { storeUnsent } from './unsent.js';

type Result = SessionState['results'][number];

export const isComplete = (lms: Lms): boolean => ['completed', 'passed', 'failed'].includes(lms.get('core.lesson_status'));

function earlierScore(lms: Lms): number | undefined {
  const score = parseFloat(lms.get('core.score.raw'));
  return isComplete(lms) && score >= 0 ? score : undefined;
}

/** Keeps the best score, and gives it. */
function complete(lms: Lms, score: number): number {
  const best = Math.max(score, earlierScore(lms) ?? 0);
  lms.set({
    'core.score.min': '0',
    'core.score.max': '100',
    'core.score.raw': String(best),
    'core.lesson_status': 'completed',
    'core.exit': '',
    suspend_data: '',
  });
  return best;
}

/** The learner may have played on elsewhere since, so the better score and the further place win. */
function resend(
  lms: Lms,
  { values, interactions, firstInteraction }: Unsent,
  read: (data: string) => Progress | undefined,
): void {
  const { suspend_data: place = lms.get('suspend_data'), 'core.score.raw': score } = values;
  // Interactions cannot be read back. They came through if the platform has as many, and the place and score that went with them.
  const hasCount = lms.nextInteraction >= firstInteraction + interactions.length;
  const hasArrived = hasCount && place === lms.get('suspend_data') && (!score || Number(score) === earlierScore(lms));
  lms.addInteractions(hasArrived ? [] : interactions);
  if (score) complete(lms, Number(score));
  const [ours, theirs] = [read(place), read(lms.get('suspend_data'))];
  const isFurther = ours && (!theirs || (ours.results.length - theirs.results.length || ours.elapsed - theirs.elapsed) >= 0);
  if (isFurther) lms.set({ suspend_data: place });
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

  /** `path` is the page's, and tells the lessons apart where one package was uploaded to several courses. */
  static async start(lms: Lms, game: Game, gameId: string, path: string): Promise<Lesson> {
    const read = (data: string): Progress | undefined => readProgress(data, gameId, roundsOf(game));
    const unsent = storeUnsent(lms, `${path}#${gameId}`);
    if (unsent) resend(lms, unsent, read);
    const progress = read(lms.get('suspend_data')) ?? freshProgress();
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
    this.#lms.addInteractions([interactionOf(result, this.#keyOf(result.text), round?.pattern ?? '')]);
    if (finished) this.#complete(results);
    this.#lms.commit();
  }

  #complete(results: readonly Result[]): void {
    this.score = Math.round((100 * results.filter(({ won }) => won).length) / results.length);
    this.best = complete(this.#lms, Math.max(this.score, this.best ?? 0));
    this.#suspendData = undefined;
  }
}
