import { RESULTS_TEXT } from '../../src/locales/bundled/results.js';
import { results } from '../../src/locales/en/results.js';
import type { Translate } from '../../src/locales/message.js';
import { textOf } from '../text.js';

export const t: Translate<typeof results> = textOf(results, RESULTS_TEXT);
