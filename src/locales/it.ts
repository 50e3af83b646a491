import { arcadeIt } from '../elements/text/arcade/locales/it.js';
import { it } from '../elements/text/locales/it.js';
import { registerLocale } from '../elements/text/translate.js';

registerLocale('it', { ...it, ...arcadeIt });
