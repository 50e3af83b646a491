import { arcadeDe } from '../elements/text/arcade/locales/de.js';
import { de } from '../elements/text/locales/de.js';
import { registerLocale } from '../elements/text/translate.js';

registerLocale('de', { ...de, ...arcadeDe });
