// Written by `npm run locales`.
import { shipLocale } from '../../elements/text/translate.js';
import { game } from './game.js';
import { play } from './play.js';
import { lists } from './lists.js';

shipLocale('th', { ...game, ...play, ...lists });
