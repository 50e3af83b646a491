import { SHARE_TEXT } from '../../src/locales/bundled/share.js';
import { share } from '../../src/locales/en/share.js';
import type { Game } from '../game.js';
import { textOf } from '../text.js';

export const t = textOf(share, SHARE_TEXT);

/** A frame, a lesson and a sheet of paper each need a title, also where the game has none. */
export const titleOf = ({ title }: Game): string => title.trim() || t('shareUntitled');
