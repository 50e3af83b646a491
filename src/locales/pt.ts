import { arcadePt } from '../elements/text/arcade/locales/pt.js';
import { pt } from '../elements/text/locales/pt.js';
import { registerLocale } from '../elements/text/translate.js';

registerLocale('pt', { ...pt, ...arcadePt });
