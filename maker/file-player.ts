// The script inside an offline file or a SCORM package, which opens the game in its own page.
// The build puts every part and language that the lazy entry can ask for into this one script.
import 'hangman-elements/lazy';
import { NO_LIMITS } from './format/limits.js';
import { unpack } from './format/unpack.js';
import { isOldBrowser } from './old-browser.js';
import { PupilPage } from './player/pupil-page.js';
import { showPage } from './player/frame.js';
import { showOldBrowser, showProblem } from './player/problem-page.js';
import { forPupils } from './rules.js';
import { openLesson } from './scorm/lesson-page.js';
import { fingerprint } from './scorm/fingerprint.js';

async function open(): Promise<void> {
  const { game: packed = '', scorm, maker } = document.querySelector('main')?.dataset ?? {};
  const unpacked = await unpack(packed, NO_LIMITS);
  if (isOldBrowser()) {
    // A learning platform is told nothing.
    await showOldBrowser(unpacked);
    return;
  }
  const game = forPupils(unpacked) ?? unpacked;
  await showPage(scorm ? openLesson(game, fingerprint(packed)) : new PupilPage(game, maker), game);
}

open().catch((error: unknown) => showProblem(error, 'file'));
