import { arcadeHe } from '../elements/text/arcade/locales/he.js';
import { he } from '../elements/text/locales/he.js';
import { registerLocale } from '../elements/text/translate.js';

registerLocale('he', { ...he, ...arcadeHe });
