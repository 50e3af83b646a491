// The script of maker.html.
import './library/app.js';
import { askToKeepStorage } from './library/keep-storage.js';
import { library } from './library/store.js';
import { MAKER_TEXT } from './locales/maker-text.js';
import { isOldBrowser } from './old-browser.js';
import { findClassAddress } from './race/host/class-address.js';
import { offerLanguages, startLanguage } from './text.js';

/** Asked for once there is something to lose, since a browser may put the question to her. */
function askAtFirstChange(): void {
  const stop = library.watch(() => {
    stop();
    void askToKeepStorage();
  });
}

async function start(place: Element): Promise<void> {
  await Promise.all([startLanguage(), findClassAddress()]);
  if (isOldBrowser()) {
    // The tag says so itself.
    place.append(document.createElement('hangman-game'));
    return;
  }
  library.joinOtherTabs();
  askAtFirstChange();
  place.append(document.createElement('maker-app'));
}

const place = document.querySelector('#maker');
offerLanguages(MAKER_TEXT);
if (place) void start(place);
