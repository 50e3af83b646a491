// The script inside an offline file or a SCORM package, which opens the game in its own page.
import { hash } from '../../src/core/random.js';
import { NO_LIMITS } from './format/limits.js';
import { unpack } from './format/unpack.js';
import { showGame, showProblem } from './player/screen.js';
import { playLesson } from './scorm/lesson.js';

async function open(): Promise<void> {
  const { game: packed = '', scorm } = document.querySelector('main')?.dataset ?? {};
  const game = await unpack(packed, NO_LIMITS);
  if (scorm) await playLesson(game, hash(packed).toString(36));
  else showGame(game);
}

open().catch((error: unknown) => showProblem(error, 'file'));
