import { arcadeEs } from '../elements/text/arcade/locales/es.js';
import { es } from '../elements/text/locales/es.js';
import { registerLocale } from '../elements/text/translate.js';

registerLocale('es', { ...es, ...arcadeEs });
