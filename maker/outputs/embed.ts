import { escapeMarkup } from './escape.js';

/**
 * No script may size the frame, so it is tall enough for a round with a picture, a long hint and the largest keyboard.
 * Its width is limited too, since the game's letters grow with a frame's shorter side, and would outgrow any height.
 */
const SIZE = 'width="100%" height="900" style="border:0;max-width:720px"';

/** A frame, since the editors of school sites tend to strip scripts. A frame must be allowed to copy or share a hand-in. */
export function embedSnippet(title: string, address: string): string {
  return `<iframe title="${escapeMarkup(title)}" ${SIZE} allow="clipboard-write; web-share" src="${escapeMarkup(address)}"></iframe>`;
}
