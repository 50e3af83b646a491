// Written by `npm run locales`.
import { registerLocale } from '../../elements/text/translate.js';
import { game } from './game.js';
import { arcade } from './arcade.js';

registerLocale('bundled', { ...game, ...arcade });
