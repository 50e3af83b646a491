import { LIBRARY_TEXT } from '../../src/locales/bundled/library.js';
import { library as english } from '../../src/locales/en/library.js';
import type { Translate } from '../../src/locales/message.js';
import { textOf } from '../text.js';

export const t: Translate<typeof english> = textOf(english, LIBRARY_TEXT);
