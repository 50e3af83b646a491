import { arcadeUk } from '../elements/arcade/text/locales/uk.js';
import { uk } from '../elements/text/locales/uk.js';
import { registerLocale } from '../elements/text/translate.js';

registerLocale('uk', { ...uk, ...arcadeUk });
