import { arcadeNl } from '../elements/text/arcade/locales/nl.js';
import { nl } from '../elements/text/locales/nl.js';
import { registerLocale } from '../elements/text/translate.js';

registerLocale('nl', { ...nl, ...arcadeNl });
