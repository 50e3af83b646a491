import type { Game } from '../format/game.js';
import { packForLink } from '../format/pack.js';

/** `undefined` if the game is too large for a link. */
export function linkTo(game: Game): string | undefined {
  const packed = packForLink(game);
  return packed && new URL(`play.html#${packed}`, location.href).href;
}
