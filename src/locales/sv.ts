import { arcadeSv } from '../elements/text/arcade/locales/sv.js';
import { sv } from '../elements/text/locales/sv.js';
import { registerLocale } from '../elements/text/translate.js';

registerLocale('sv', { ...sv, ...arcadeSv });
