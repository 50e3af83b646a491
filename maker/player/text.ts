import { pupil } from '../locales/en/pupil.js';
import { textOf } from '../text.js';

export const t = textOf(pupil, 'pupil');
