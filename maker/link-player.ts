// The script of play.html, which opens the game in its address.
import { LINK_LIMITS } from './format/limits.js';
import { unpack } from './format/unpack.js';
import { showGame, showProblem } from './player/screen.js';

async function open(): Promise<void> {
  const { hash } = location;
  // The address may change again while this one is being inflated.
  try {
    const game = await unpack(hash.slice(1), LINK_LIMITS);
    if (hash === location.hash) showGame(game);
  } catch (error) {
    if (hash === location.hash) showProblem(error, 'link');
  }
}

addEventListener('hashchange', () => void open());
void open();
