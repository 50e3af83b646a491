// What the outputs are made from, and what is wrong with it.
import { isGarbled } from '../editor/logic/faults.js';
import type { Game, Row } from '../game.js';
import { asHandedOut, roundsOf } from '../rules.js';
import { hasImages, linkTo, withoutImages } from './link.js';

/** At half a minute a word, this is most of a lesson. */
export const MAX_LESSON_ROUNDS = 50;

/** Above this, packing takes long enough to be felt between two keystrokes. */
const MAX_QUICK_ROWS = 100;

export interface Handout {
  readonly game: Game;
  /** Absent if the list is too long for one. */
  readonly link?: string;
  /** Whether her own images had to be left out of the link. */
  readonly lacksImages: boolean;
  /** Also those that the game leaves out for it. */
  readonly garbled: readonly Row[];
  readonly rounds: number;
}

export const isQuickToPack = (draft: Game): boolean => draft.words.length <= MAX_QUICK_ROWS && !hasImages(draft);

/** `undefined` while the draft has no word to play. */
export function handoutOf(draft: Game): Handout | undefined {
  const game = asHandedOut(draft);
  if (!game) return undefined;
  const wholeLink = linkTo(game);
  const lacksImages = !wholeLink && hasImages(game);
  return {
    game,
    link: lacksImages ? linkTo(withoutImages(game)) : wholeLink,
    lacksImages,
    garbled: draft.words.filter(isGarbled),
    rounds: roundsOf(game),
  };
}
