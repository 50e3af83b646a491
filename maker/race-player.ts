// The script of race.html, which joins the race whose code is in its address.
import 'hangman-elements/lazy';
import { RACER_TEXT } from './locales/racer-text.js';
import { isOldBrowser } from './old-browser.js';
import { newGame } from './game.js';
import { showPage } from './player/frame.js';
import { RacePage } from './race/player/race-page.js';
import { offerLanguages } from './text.js';

const server = new URLSearchParams(location.search).get('server') ?? location.origin;

const open = (): Promise<void> => showPage(new RacePage(server, location.hash.slice(1)));

/** A phone that reloads without a connection then still has the page, which joins again by itself. */
function keepOffline(): void {
  document.body.append(Object.assign(document.createElement('script'), { src: 'offline.js' }));
}

offerLanguages(RACER_TEXT);
if (isOldBrowser()) void import('./player/problem-page.js').then(({ showOldBrowser }) => showOldBrowser(newGame('en')));
else {
  addEventListener('hashchange', () => void open());
  void open().then(keepOffline);
}
