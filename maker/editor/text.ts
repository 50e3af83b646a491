import { EDITOR_TEXT } from '../../src/locales/bundled/editor.js';
import { GAME_TEXT } from '../../src/locales/bundled/game.js';
import { editor } from '../../src/locales/en/editor.js';
import { play } from '../../src/locales/en/play.js';
import type { Translate } from '../../src/locales/message.js';
import { textOf } from '../text.js';

export const t: Translate<typeof editor> = textOf(editor, EDITOR_TEXT);

const gameText = textOf(play, GAME_TEXT);

/** What to do with Chinese characters, in the game's own words. */
export const hanAdvice = (subject: string): string => gameText('errorHan', { subject });
