import { autosave, type Autosave, type GameState, type Session, type SessionResult, type SessionState } from 'hangman-elements';
import type { Game } from '../game.js';
import { MAX_ASKINGS } from '../learn/mode.js';
import { marksOf, newSession, roundsOf } from '../rules.js';
import { timespan, type Lms, type Unsent, type Values } from './lms.js';
import { freshProgress, readProgress, writeProgress, type Progress } from './progress.js';
import { suspendStore } from './suspend-store.js';
import { storeUnsent } from './unsent.js';

/** SCORM 1.2 refuses a longer one. */
const MAX_RESPONSE_LENGTH = 255;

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

function responseOf({ text, won, tries }: SessionResult, round: GameState | undefined): string {
  if (round?.activity === 'spell') return tries.join(', ');
  return won ? text : (round?.pattern ?? '');
}

/** An id may hold only ASCII, so it names the row, and the word is the correct response. */
function interactionOf(result: SessionResult, round: GameState | undefined, accept: readonly string[] = []): Values {
  const { id, text, won, seconds } = result;
  return {
    id: `word-${Number(id) + 1}`,
    type: 'fill-in',
    ...Object.fromEntries([text, ...accept].map((answer, index) => [`correct_responses.${index}.pattern`, answer])),
    student_response: responseOf(result, round).slice(0, MAX_RESPONSE_LENGTH),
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
  readonly #game: Game;
  /** Absent after the first summary, since a replay is not resumed. */
  #autosave?: Autosave;
  #reported: number;

  /** `path` is the page's, and tells the lessons apart where one package was uploaded to several courses. */
  constructor(lms: Lms, game: Game, gameId: string, path: string) {
    const mostRounds = roundsOf(game) * (game.activity === 'learn' ? MAX_ASKINGS : 1);
    const read = (data: string): Progress | undefined => readProgress(data, gameId, mostRounds);
    const unsent = storeUnsent(lms, `${path}#${gameId}`);
    if (unsent) resend(lms, unsent, read);
    const progress = read(lms.get('suspend_data')) ?? freshProgress();
    const session = newSession(game, { seed: progress.seed, owner: lms.get('core.student_id') });
    const store = suspendStore(game, session, progress, (place) => lms.set({ suspend_data: writeProgress(place, gameId) }));
    this.#autosave = autosave(session, { store, key: 'suspend_data' });
    this.session = session;
    this.best = earlierScore(lms);
    this.#lms = lms;
    this.#game = game;
    this.#reported = session.state.results.length;

    // Said at once, since a platform completes a lesson that ends with its status untouched.
    if (!isComplete(lms)) lms.set({ 'core.lesson_status': 'incomplete' });
    lms.set({ 'core.exit': 'suspend' });
    session.subscribe((state) => this.#report(state));
    lms.commit();
  }

  saveClock(): void {
    this.#autosave?.saveClock();
  }

  #report({ results, round, finished, practice }: SessionState): void {
    const result = results[this.#reported];
    this.#reported = results.length;
    if (!finished) this.score = undefined;
    if (!result || practice) return;
    const marks = marksOf(this.#game, results);
    // A word that came back in Learn has its mark already.
    const mark = marks[results.indexOf(result)];
    if (mark) this.#lms.addInteractions([interactionOf(mark, round, this.session.game?.save().word.accept)]);
    if (finished) this.#complete(marks);
    this.#lms.commit();
  }

  #complete(results: readonly SessionResult[]): void {
    this.score = Math.round((100 * results.filter(({ won }) => won).length) / results.length);
    this.best = complete(this.#lms, Math.max(this.score, this.best ?? 0));
    this.#autosave?.stop();
    this.#autosave = undefined;
  }
}
