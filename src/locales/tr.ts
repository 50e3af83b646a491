import { arcadeTr } from '../elements/text/arcade/locales/tr.js';
import { tr } from '../elements/text/locales/tr.js';
import { registerLocale } from '../elements/text/translate.js';

registerLocale('tr', { ...tr, ...arcadeTr });
