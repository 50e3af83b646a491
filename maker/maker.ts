// The script of maker.html.
import './library/app.js';
import { rescueUnsaved } from './library/unsaved.js';
import { library } from './library/store.js';
import { isOldBrowser } from './old-browser.js';
import { startLanguage } from './text.js';

/** Asked for once there is something to lose, since a browser may put the question to her. */
function askToKeepStorage(): void {
  const stop = library.watch(() => {
    stop();
    if ('storage' in navigator) void navigator.storage.persist().catch(() => false);
  });
}

async function start(place: Element): Promise<void> {
  library.joinOtherTabs();
  await rescueUnsaved(library);
  askToKeepStorage();
  place.append(document.createElement('maker-app'));
}

const place = document.querySelector('#maker');
startLanguage();
// In an old browser the tag says so itself.
if (isOldBrowser()) place?.append(document.createElement('hangman-game'));
else if (place) void start(place);
