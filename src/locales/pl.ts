import { arcadePl } from '../elements/text/arcade/locales/pl.js';
import { pl } from '../elements/text/locales/pl.js';
import { registerLocale } from '../elements/text/translate.js';

registerLocale('pl', { ...pl, ...arcadePl });
