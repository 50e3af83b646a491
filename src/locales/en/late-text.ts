// Written by `npm run locales`.
import { settings } from './settings.js';
import { lists } from './lists.js';
import { errors } from './errors.js';

export const lateText = { ...settings, ...lists, ...errors };
