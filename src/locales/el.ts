import { arcadeEl } from '../elements/text/arcade/locales/el.js';
import { el } from '../elements/text/locales/el.js';
import { registerLocale } from '../elements/text/translate.js';

registerLocale('el', { ...el, ...arcadeEl });
