// Plays a game as a SCORM 1.2 lesson.
import type { HangmanGameElement } from '../../src/elements/index.js';
import type { Game } from '../format/game.js';
import { showGame } from '../player/screen.js';
import { Lms } from './lms.js';
import { freshProgress, readProgress, writeProgress, type Progress } from './progress.js';
import { movesOf, sessionAt } from './session.js';

type Say = (text: string) => void;

const NOT_SAVED = 'The learning platform did not save your progress. Check the connection, and tell your teacher.';

function statusLine(element: HTMLElement): Say {
  const line = Object.assign(document.createElement('p'), { role: 'status' });
  element.after(line);
  return (text: string): void => {
    if (line.textContent !== text) line.textContent = text;
  };
}

const isComplete = (lms: Lms): boolean => ['completed', 'passed', 'failed'].includes(lms.get('core.lesson_status'));

function earlierScore(lms: Lms): number | undefined {
  const score = parseFloat(lms.get('core.score.raw'));
  return isComplete(lms) && score >= 0 ? score : undefined;
}

/** Keeps the pupil's place up to the first summary, and the best score of any full series. */
function track(element: HangmanGameElement, lms: Lms, start: Progress, gameId: string, say: Say): void {
  let progress: Progress | undefined = start;
  let best = earlierScore(lms);
  const sayStanding = (isSaved: boolean): void =>
    say(
      !isSaved ? NOT_SAVED : best === undefined ? 'Your progress is saved as you play.' : `Your best score so far is ${best}%.`,
    );
  const place = (next: Progress): Record<string, string> => ({ suspend_data: writeProgress((progress = next), gameId) });

  // Said at once, since a platform completes a lesson that ends with its status untouched.
  const status: Record<string, string> = isComplete(lms) ? {} : { 'core.lesson_status': 'incomplete' };
  sayStanding(lms.commit({ ...status, 'core.exit': 'suspend', ...place(start) }));

  element.addEventListener('hangman-guess', ({ detail: { state } }) => {
    if (progress && state.status === 'playing') lms.set(place({ ...progress, moves: movesOf(state) }));
  });
  element.addEventListener('hangman-end', ({ detail: { state } }) => {
    if (progress)
      sayStanding(lms.commit(place({ ...progress, results: [...progress.results, state.status === 'won'], moves: [] })));
  });
  element.addEventListener('hangman-finish', ({ detail: { won, played, practice } }): void => {
    if (practice) return say('Practice does not change your score.');
    const score = Math.round((100 * won) / played);
    progress = undefined;
    best = Math.max(score, best ?? 0);
    const isSaved = lms.commit({
      'core.score.min': '0',
      'core.score.max': '100',
      'core.score.raw': String(best),
      'core.lesson_status': 'completed',
      'core.exit': '',
      suspend_data: '',
    });
    const news = score < best ? `You scored ${score}%. Your best score, ${best}%, is kept.` : `Your score, ${score}%, is saved.`;
    say(isSaved ? news : NOT_SAVED);
  });
}

function playUnscored(game: Game, reason: string): void {
  const say = statusLine(showGame(game));
  say(reason);
}

export async function playLesson(game: Game, gameId: string): Promise<void> {
  const lms = Lms.connect();
  if (!lms) {
    playUnscored(game, 'No learning platform was found. You can play, but no score is recorded.');
    return;
  }

  // Not `unload`, which a platform may have the browser block.
  addEventListener('pagehide', () => lms.finish(), { once: true });
  // A page that comes back from the browser's cache has finished its sitting, and needs a new one.
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) location.reload();
  });
  if (lms.get('core.credit') === 'no-credit') {
    playUnscored(game, 'This visit is not scored.');
    return;
  }

  const progress = readProgress(lms.get('suspend_data'), gameId, game.rounds) ?? freshProgress();
  const element = showGame(game, await sessionAt(game, progress));
  track(element, lms, progress, gameId, statusLine(element));
}
