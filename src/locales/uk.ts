import { arcadeUk } from '../elements/text/arcade/locales/uk.js';
import { uk } from '../elements/text/locales/uk.js';
import { registerLocale } from '../elements/text/translate.js';

registerLocale('uk', { ...uk, ...arcadeUk });
