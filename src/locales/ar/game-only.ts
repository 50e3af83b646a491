// Written by `npm run locales`.
import { shipLocale } from '../../elements/text/translate.js';
import { game } from './game.js';
import { play } from './play.js';
import { settings } from './settings.js';
import { lists } from './lists.js';
import { readings } from './readings.js';
import { errors } from './errors.js';

shipLocale('ar', { ...game, ...play, ...settings, ...lists, ...readings, ...errors });
