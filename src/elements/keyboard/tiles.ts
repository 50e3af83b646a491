import { css } from 'lit';
import type { GameState, Key } from '../../core/game/types.js';
import { adoptStyles } from '../shared/adopt-styles.js';

const styles = css`
  .tiles .key {
    --width: clamp(44px, 99.9% / var(--columns), 2.2em);
    height: 2.2em;
    font-size: 1.6em;
  }
  .tiles .hit {
    background: none;
    color: transparent;
  }
`;

/** Of tiles that are alike, a state marks the first as placed. The player expects the one that she tapped to go. */
export function placeTiles(keyboard: Element, { keys, guesses }: GameState, taps: readonly number[]): Key[] {
  adoptStyles(keyboard, styles);
  const tiles: { letter: string; state: Key['state'] }[] = keys.map(({ letter }) => ({ letter, state: 'unused' }));
  for (const [place, { text }] of guesses.filter(({ outcome }) => outcome === 'hit').entries()) {
    const tile = [tiles[taps[place] ?? 0], ...tiles].find((tile) => tile?.letter === text && tile.state === 'unused');
    if (tile) tile.state = 'hit';
  }
  return tiles;
}
