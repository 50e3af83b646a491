import type { Game } from '../game.js';
import { share } from '../locales/en/share.js';
import { textOf } from '../text.js';

export const t = textOf(share, 'share');

/** A frame, a lesson and a sheet of paper each need a title, also where the game has none. */
export const titleOf = ({ title }: Game): string => title.trim() || t('shareUntitled');
