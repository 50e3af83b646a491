import { arcadeFr } from '../elements/text/arcade/locales/fr.js';
import { fr } from '../elements/text/locales/fr.js';
import { registerLocale } from '../elements/text/translate.js';

registerLocale('fr', { ...fr, ...arcadeFr });
