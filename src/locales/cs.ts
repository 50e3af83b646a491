import { arcadeCs } from '../elements/text/arcade/locales/cs.js';
import { cs } from '../elements/text/locales/cs.js';
import { registerLocale } from '../elements/text/translate.js';

registerLocale('cs', { ...cs, ...arcadeCs });
