import { arcadeEs } from '../elements/arcade/text/locales/es.js';
import { es } from '../elements/text/locales/es.js';
import { registerLocale } from '../elements/text/translate.js';

registerLocale('es', { ...es, ...arcadeEs });
