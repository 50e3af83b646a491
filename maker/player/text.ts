import { PUPIL_TEXT } from '../../src/locales/bundled/pupil.js';
import { pupil } from '../../src/locales/en/pupil.js';
import { textOf } from '../text.js';

export const t = textOf(pupil, PUPIL_TEXT);
