// The script inside an offline file or a SCORM package, which opens the game in its own page.
import { hash } from '../src/core/random.js';
import { isOldBrowser } from '../src/elements/shared/old-browser.js';
import { NO_LIMITS } from './format/limits.js';
import { unpack } from './format/unpack.js';
import { showGame, showProblem } from './player/screen.js';
import { playLesson } from './scorm/lesson.js';

async function open(): Promise<void> {
  const { game: packed = '', scorm } = document.querySelector('main')?.dataset ?? {};
  const game = await unpack(packed, NO_LIMITS);
  // In an old browser the tag says so itself, and the platform is told nothing.
  if (scorm && !isOldBrowser()) await playLesson(game, hash(packed).toString(36));
  else showGame(game);
}

open().catch((error: unknown) => showProblem(error, 'file'));
