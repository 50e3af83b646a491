import { racer } from '../../locales/en/racer.js';
import { textOf } from '../../text.js';

export const t = textOf(racer, 'racer');
