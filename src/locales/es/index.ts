// Written by `npm run locales`.
import { registerLocale } from '../../elements/text/translate.js';
import { game } from './game.js';
import { play } from './play.js';
import { settings } from './settings.js';
import { lists } from './lists.js';
import { errors } from './errors.js';
import { readings } from './readings.js';
import { arcade } from './arcade.js';
import { teams } from './teams.js';

registerLocale('es', { ...game, ...play, ...settings, ...lists, ...errors, ...readings, ...arcade, ...teams });
