import { library } from '../locales/en/library.js';
import { textOf } from '../text.js';

export const t = textOf(library, 'library');
