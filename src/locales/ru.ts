import { arcadeRu } from '../elements/text/arcade/locales/ru.js';
import { ru } from '../elements/text/locales/ru.js';
import { registerLocale } from '../elements/text/translate.js';

registerLocale('ru', { ...ru, ...arcadeRu });
