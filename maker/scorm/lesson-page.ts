// The page of a SCORM 1.2 lesson: the game, and a line that says how it stands with the platform.
import type { Session } from 'hangman-elements';
import { html, type TemplateResult } from 'lit';
import type { Game } from '../game.js';
import { foot, gameTag, heading } from '../player/frame.js';
import { t } from '../player/later-text.js';
import { newSession } from '../rules.js';
import { View } from '../view.js';
import { findApi } from './api.js';
import { isComplete, Lesson } from './lesson.js';
import { Lms } from './lms.js';

const RETRY_MS = 15_000;

class LessonPage extends View {
  readonly #game: Game;
  readonly #session: Session;
  readonly #news: () => string;

  constructor(game: Game, news: () => string, session: Session = newSession(game)) {
    super();
    // The platform knows the pupil and takes the result, whatever the game was made for.
    this.#game = { ...game, purpose: 'play' };
    this.#session = session;
    this.#news = news;
    session.subscribe(() => this.requestUpdate());
  }

  protected override render(): TemplateResult {
    // Above the game, where a platform's small frame does not hide it.
    return html`<div class="stage">
        ${heading(this.#game)}
        <p class="news" role="status">${this.#news()}</p>
        ${gameTag(this.#game, this.#session)}
      </div>
      ${foot()}`;
  }
}

customElements.define('pupil-lesson', LessonPage);

function describe({ status }: Lms, { score, best, session }: Lesson): string {
  if (status !== 'sent') return t(status === 'offline' ? 'pupilLmsOffline' : 'pupilLmsFailed');
  if (session.state.practice) return t('pupilLmsPractice');
  if (best === undefined) return t('pupilLmsPlaying');
  if (score === undefined) return t('pupilLmsBest', { best });
  return score < best ? t('pupilLmsBestKept', { score, best }) : t('pupilLmsScore', { score });
}

function finishOnLeaving(lms: Lms, lesson?: Lesson): void {
  const finish = (): void => {
    lesson?.saveClock();
    lms.finish();
  };
  // Not `unload`, which a platform may have the browser block.
  addEventListener('pagehide', finish, { once: true });
  // A page that comes back from the browser's cache has finished its visit, and needs a new one.
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) location.reload();
  });
}

export function openLesson(game: Game, gameId: string): View {
  const lms = Lms.connect(findApi(), () => navigator.onLine);
  if (!lms) return new LessonPage(game, () => t('pupilLmsNone'));
  if (lms.get('core.credit') === 'no-credit') {
    finishOnLeaving(lms);
    const reason = lms.get('core.lesson_mode') === 'review' || isComplete(lms) ? 'pupilLmsReview' : 'pupilLmsUnscored';
    return new LessonPage(game, () => t(reason));
  }

  const lesson = new Lesson(lms, game, gameId, location.pathname);
  const page = new LessonPage(game, () => describe(lms, lesson), lesson.session);
  const retry = (): void => {
    if (lms.status !== 'sent') lms.commit();
    page.requestUpdate();
  };
  addEventListener('online', retry);
  setInterval(retry, RETRY_MS);
  finishOnLeaving(lms, lesson);
  return page;
}
