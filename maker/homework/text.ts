import { results } from '../locales/en/results.js';
import { textOf } from '../text.js';

export const t = textOf(results, 'results');
