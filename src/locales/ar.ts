import { arcadeAr } from '../elements/text/arcade/locales/ar.js';
import { ar } from '../elements/text/locales/ar.js';
import { registerLocale } from '../elements/text/translate.js';

registerLocale('ar', { ...ar, ...arcadeAr });
