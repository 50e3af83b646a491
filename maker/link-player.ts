// The script of play.html, which opens the game in its address.
import 'hangman-elements/lazy';
import { LINK_LIMITS } from './format/limits.js';
import { unpack } from './format/unpack.js';
import { isOldBrowser } from './old-browser.js';
import { PupilPage } from './player/pupil-page.js';
import { showPage } from './player/frame.js';
import type * as ProblemPage from './player/problem-page.js';
import { playableRowsOfLink, withRows } from './rules.js';

const makerUrl = new URL('maker.html', location.href).href;

const problemPage = (): Promise<typeof ProblemPage> => import('./player/problem-page.js');

async function open(): Promise<void> {
  const { hash } = location;
  // The address may change again while this one is being inflated.
  try {
    const game = await unpack(hash.slice(1), LINK_LIMITS);
    if (hash !== location.hash) return;
    if (isOldBrowser()) await (await problemPage()).showOldBrowser(game);
    else await showPage(new PupilPage(withRows(game, playableRowsOfLink(game)) ?? game, makerUrl), game);
  } catch (error) {
    const { showProblem } = await problemPage();
    if (hash === location.hash) await showProblem(error, 'link', makerUrl);
  }
}

/** Last, so that the service worker's downloads do not compete with her first round. */
async function keepOffline(): Promise<void> {
  await document.querySelector<PupilPage>('pupil-page')?.updateComplete;
  await document.querySelector('hangman-game')?.updateComplete;
  document.body.append(Object.assign(document.createElement('script'), { src: 'offline.js' }));
}

addEventListener('hashchange', () => void open());
void open().then(keepOffline);
