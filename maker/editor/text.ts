import { EDITOR_TEXT } from '../../src/locales/bundled/editor.js';
import { editor } from '../../src/locales/en/editor.js';
import type { Translate } from '../../src/locales/message.js';
import { textOf } from '../text.js';

export const t: Translate<typeof editor> = textOf(editor, EDITOR_TEXT);
