// Written by `npm run locales`.
import { game } from './game.js';
import { play } from './play.js';

export const firstText = { ...game, ...play };
export const loadLate = (): Promise<{ lateText: object }> => import('./late-text.js');
